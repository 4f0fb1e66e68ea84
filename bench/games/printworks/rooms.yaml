rooms:
  lane:
    name: Inkerman Lane
    description: >-
      Rain comes down through the light of the one lamp. The wholesaler's van waits at the kerb, as it
      does every night, since nobody has thought to tell it otherwise. The works yard is north.
    scenery:
      lamp, rain: It has been raining for nine days. You can hear the river from here.
    exits: { north: yard }
  yard:
    name: Works Yard
    description: >-
      Wet setts, and three storeys of black windows. The works door is north, under a high stone
      lintel; the lane is south.
    scenery:
      windows, window: One on the first floor is not quite so black as the rest.
    exits: { south: lane, north: { to: dispatch, door: works_door } }
  dispatch:
    name: Dispatch
    description: >-
      By now this room should be all string and shouting. The long zinc benches are bare. A passage
      runs north, the watchman's lodge is west, the cloakroom is east and the yard is south.
    scenery:
      benches, bench, zinc: Polished by sixty years of bad news sliding over them.
    exits: { south: { to: yard, door: works_door }, north: passage, west: lodge, east: cloakroom }
  lodge:
    name: Watchman's Lodge
    description: >-
      A cupboard with a chair in it, smelling of liniment. Over the chair hangs a photograph of a small
      girl holding a triangle. Dispatch is east.
    scenery:
      photograph, girl, triangle: "*Our Maureen, Ebenezer Chapel Band.* She has no front teeth and is very proud."
      chair: It has taken his shape, or he has taken its.
    exits: { east: dispatch }
  cloakroom:
    name: Cloakroom
    description: Forty pegs, a stone sink, and a roller towel that has given up. The way out is west.
    scenery:
      pegs, peg: Seniority runs from left to right, towards the hot pipe.
      towel: You could print from it.
      sink, tap: The tap has never been known to shut.
    exits: { west: dispatch }
  passage:
    name: Long Passage
    description: >-
      The building divides here, like the staff. Carpet leads west to the front office, and iron plate
      north to the press hall. Stairs go up, the foundry is east, and dispatch is south.
    exits: { south: dispatch, west: front_office, north: press_hall, east: foundry, up: landing }
  front_office:
    name: Front Office
    description: >-
      Here the public pays to announce that it has been born, has died, or has a pram for sale. A portrait
      of the founder hangs behind the mahogany counter. The passage is east.
    scenery:
      portrait, founder, josiah: >-
        Josiah Crale, with one hand on a Bible and the other on the cash box. The label says, *The day
        of our first number is the key to all I possess.*
    exits: { east: passage }
  landing:
    name: Landing
    description: >-
      Green linoleum, worn through in the direction of the canteen, which is south. The newsroom is west
      and the composing room east. Stairs go down, and a ladder goes up to the roof.
    exits: { down: passage, up: roof, west: newsroom, east: composing, south: canteen }
  roof:
    name: The Leads
    description: >-
      All Harbeck lies below you, asleep and uninformed. The river is very high, and the new footbridge
      crosses it in one thin white stroke. The ladder goes down.
    scenery:
      bridge, footbridge, river: They have hung the bunting already.
    exits: { down: landing }
  canteen:
    name: Canteen
    description: The chairs are up on the tables and the urn is cold. The landing is north.
    scenery:
      urn: Drained, it is said, for the Coronation.
      chairs, tables: They look as if they had seen a mouse.
    exits: { north: landing }
  newsroom:
    name: Newsroom
    description: >-
      Six typewriters sleep under their covers. Your desk is the one in the draught. The proprietor's
      door is north, the morgue is west, and the landing is east.
    scenery:
      typewriters, typewriter: Yours has no capital Q, which made the royal visit difficult.
    exits: { east: landing, west: morgue, north: { to: sanctum, door: oak_door } }
  sanctum:
    name: Proprietor's Room
    description: >-
      Turkey carpet, cigar smoke, and a safe as big as a sentry box. A model of the footbridge has a table
      to itself. The newsroom is south.
    scenery:
      model, footbridge, bridge: It has been mended with stamp paper.
    exits: { south: { to: newsroom, door: oak_door } }
  morgue:
    name: The Morgue
    dark: true
    description: >-
      Everything the *Sentinel* ever said is shelved here in bound volumes, and everything it decided not
      to say is in a cabinet. The newsroom is east.
    exits: { east: newsroom }
  composing:
    name: Composing Room
    description: >-
      The Linotype stands under a green shade, seven feet of elbows, with a gas meter at its foot. In the
      middle of the floor is the stone, where pages are made up. The reader's closet is north, the
      process room east and the landing west.
    scenery:
      stone: It is made of steel. Nothing in printing is called what it is.
    exits: { west: landing, north: closet, east: { to: process, door: process_door } }
  closet:
    name: Reader's Closet
    description: >-
      A stool, a sloping shelf and a dictionary, where Mr Ames has spent his life being right. The
      composing room is south.
    scenery:
      dictionary: He has corrected it in two places.
      stool, shelf: Built for a narrower man than any now living.
    exits: { south: composing }
  process:
    name: Process Room
    description: >-
      Trays, acid, and a line of pegged-up brides. The engraver bolts himself in and goes home by the fire
      escape, and everything that he borrows stays borrowed. The door is west.
    scenery:
      brides, trays, acid: In negative they all look like widows.
    exits: { west: { to: composing, door: process_door } }
  foundry:
    name: Foundry
    description: >-
      The only warm room in the building. A ton of metal is kept molten here, holiday or no, to feed the
      casting box that turns a flat page into a curved plate. The passage is west.
    scenery:
      metal: Bright as a new sixpence, under a grey skin.
    exits: { west: passage }
  press_hall:
    name: Press Hall
    description: >-
      The rotary press goes up into the dark like the side of a ship. Steps lead up to its gantry and down
      to the pit. The reel store is west, the ink store east and the passage south.
    exits: { south: passage, up: gantry, down: pit, west: reel_store, east: ink_store }
  gantry:
    name: Gantry
    description: A catwalk one boot wide runs beside the ink duct. The floor is a long way down.
    exits: { down: press_hall }
  pit:
    name: Press Pit
    dark: true
    description: >-
      You stoop under the belly of the press. Whatever is dropped above ends up in the sump here. A crawlway
      leads north, and steps go up.
    exits: { up: press_hall, north: switch_room }
  switch_room:
    name: Switch Room
    description: >-
      A caged bulb shows a slate panel, a fuse holder and the main breaker. Someone has chalked, *SHE WONT
      STAY IN LONG, RUN.* The crawlway is south.
    exits: { south: pit }
  reel_store:
    name: Reel Store
    description: It is as quiet as snow in here. Rails in the floor run east to the press hall.
    exits: { east: press_hall }
  ink_store:
    name: Ink Store
    description: Everything is black, including the whitewash. An open vat fills most of the floor. The press hall is west.
    scenery:
      vat: Two hundred gallons of things not yet said.
    exits: { west: press_hall }
