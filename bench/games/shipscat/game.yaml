format: 1
title: Ship's Cat
intro: >-
  There is a mouse aboard the Corinthia, and the Captain has been heard to ask what the cat is for.
  Meanwhile Briggs, the steward, believes that cats belong in the galley.
goal: Corner the mouse, and lay it before the Captain.
start: galley
carry: 1
player: { description: "Black, with white spats.{if belled} A bell on your collar warns every mouse at sea.{end}" }
directions:
  fore: [fore, forward, f]
  aft: [aft]
  port: [port]
  starboard: [starboard, sb]
verbs:
  meow: [meow, miaow, mew, yowl]
  pounce: [pounce, pounce on, catch]
  scratch: [scratch, claw]
vars:
  weather: { start: calm, one_of: [calm, rain, gale] }
  belled: true
  plugged: false
  caught: false
conditions:
  baited: cheese in locker
regions:
  beat: [passage, stairs, saloon, lounge, corridor, promenade]
  below: [alley, hold, baggage, locker, boiler]
  outside: [promenade, stern, boat_deck]
rooms:
  galley:
    name: Galley
    description: Steam and shouting. The passage is fore, the pantry port, and a ladder goes down.
    exits: { fore: passage, port: { to: pantry, door: pantry_door }, down: alley }
  pantry:
    name: Pantry
    description: Shelves to the deckhead. The galley is starboard.
    exits: { starboard: { to: galley, door: pantry_door } }
  passage:
    name: Service Passage
    description: Linoleum. The galley is aft, the stairs fore and the saloon starboard.
    exits: { aft: galley, fore: stairs, starboard: { to: saloon, door: baize_door } }
  saloon:
    name: Dining Saloon
    description: Two hundred napkins, folded like swans. The passage is port and the lounge fore.
    exits: { port: { to: passage, door: baize_door }, fore: lounge }
  lounge:
    name: Palm Lounge
    description: Wicker, all of it scratchable. The saloon is aft and the stairs port.
    exits: { aft: saloon, port: stairs }
  stairs:
    name: Grand Staircase
    description: The promenade is up, the cabins fore, the lounge starboard and the passage aft.
    exits: { aft: passage, starboard: lounge, fore: corridor, up: promenade }
  corridor:
    name: First Class Corridor
    description: Deep carpet. The nursery is port, a stateroom starboard and the stairs aft.
    exits: { aft: stairs, port: nursery, starboard: { to: stateroom, door: cabin_door } }
  nursery:
    name: Nursery
    description: A place of sticky hands. The corridor is starboard.
    exits: { starboard: corridor }
  stateroom:
    name: Stateroom
    description: It smells of violets. The corridor is port.
    exits: { port: { to: corridor, door: cabin_door } }
  promenade:
    name: Promenade Deck
    description: "The weather is {weather}. The stern is aft, the boat deck up and the stairs down."
    exits:
      down: stairs
      aft: stern
      up: { to: boat_deck, if: weather != gale, else: In this wind you would be a kite. }
  stern:
    name: Stern
    description: The wake goes all the way back to Liverpool. The promenade is fore.
    exits: { fore: promenade }
  boat_deck:
    name: Boat Deck
    description: Lifeboats. The bridge is fore, and the promenade down.
    exits: { down: promenade, fore: bridge }
  bridge:
    name: Bridge
    description: Brass and silence. The boat deck is aft.
    exits: { aft: boat_deck }
  alley:
    name: Working Alleyway
    description: Rivets. The galley is up, the hold fore and the boilers aft.
    exits: { up: galley, fore: hold, aft: boiler }
  boiler:
    name: Boiler Room
    description: The only properly heated room aboard. The alleyway is fore.
    exits: { fore: alley }
  hold:
    name: Hold
    description: Crates, with room behind each for a mouse. Baggage is port, the chain locker fore and the alleyway aft.
    exits: { aft: alley, port: baggage, fore: locker }
  baggage:
    name: Baggage Room
    description: Trunks not wanted on voyage. The hold is starboard.
    exits: { starboard: hold }
  locker:
    name: Chain Locker
    description: "A bare iron dead end, with one hole in the corner{if plugged}, now full of wool{end}. The hold is aft."
    exits: { aft: hold }
things:
  pantry_door: { description: It is never latched. }
  baize_door: { traits: [open], description: It swings if leaned on. }
  cabin_door: { description: It has a real handle. Someone inside might answer a meow. }
  briggs:
    name: Briggs
    aka: [steward]
    proper: true
    pronoun: he
    traits: [character]
    in: lounge
    wanders: [beat]
    every: 2
    description: All shins.
  mouse: { in: hold, wanders: [below], description: Insolent. }
  prize: { name: captured mouse, description: "Unhurt, and furious." }
  cook: { in: galley, pronoun: he, greeting: '"No fish today, puss. Try the stern after a blow."' }
  child: { in: nursery, aka: [girl], pronoun: she, greeting: '"What a pretty bell! I would take it off you, if only I had my doll. I left her by the lifeboats."' }
  dowager: { in: stateroom, pronoun: she, greeting: '"Leave my wool alone. I shall not take my eyes off it unless I am seasick."', description: "{if weather == gale}Green, with her eyes shut.{else}Knitting, and watchful.{end}" }
  stoker: { in: boiler, pronoun: he, greeting: '"Chain locker is where to get him. Stop his hole, and give him a reason to go in. Cheese? Swap you mine for a fish."' }
  captain: { in: bridge, pronoun: he, greeting: '"Results, cat. I want results."' }
  cheese: { in: stoker, article: some }
  fish: { name: flying fish }
  doll: { name: rag doll }
  wool: { name: ball of wool, in: stateroom }
  cream: { article: some, in: pantry, traits: [fixed], replies: { "drink, eat, taste": You lower the level a little. } }
  tarpaulin: { in: boat_deck, traits: [fixed], description: There is a doll-shaped lump under it. The lashing is only twine. }
  hole: { in: locker, traits: [scenery], description: About the size of a ball of wool. }
timers:
  glass:
    turns: 5
    running: true
    repeat: true
    at:
      0:
        - one_of:
            - [{ set: { weather: calm } }, { say: The deck lies level. It is calm. }]
            - [{ set: { weather: rain } }, { say: Rain drums on the ship. }]
            - - set: { weather: gale }
              - say: The ship rolls. It is blowing a gale.
              - { if: fish in nowhere, then: [{ move: { fish: stern } }] }
rules:
  - { on: open cabin_door, if: at(corridor), refuse: You have no thumbs. You do have a voice. }
  - on: meow
    if: (at(corridor) or at(stateroom)) and cabin_door is not open
    say: The dowager opens the door, to see what is being murdered.
    do: { mark: { cabin_door: open } }
  - { on: meow, say: You state your case. }
  - { on: take wool, if: at(stateroom) and weather != gale, refuse: A knitting needle raps your nose. She is too well by half. }
  - { on: [scratch tarpaulin, search tarpaulin], if: weather == rain, refuse: It is *wet*. }
  - { on: scratch tarpaulin, if: doll in nowhere, say: The twine parts and a doll slides out., do: { move: { doll: here } } }
  - on: give doll child
    say: She hugs the doll, and unbuckles your bell for it to wear.
    do: [{ move: { doll: child } }, { set: { belled: false } }]
  - { on: eat fish, say: Delicious. The next gale may bring another., do: { move: { fish: nowhere } } }
  - { on: eat cheese, refuse: It is for work. }
  - on: give fish stoker
    if: cheese in stoker
    say: He lays it on his shovel to fry, and gives you the cheese.
    do: [{ move: { fish: nowhere } }, { move: { cheese: player } }]
  - { on: [put wool hole, use wool hole], say: You tamp it in with both paws., do: [{ move: { wool: hole } }, { set: { plugged: true } }] }
  - { on: [pounce mouse, attack mouse, take mouse], if: belled, say: Tinkle. The mouse steps aside without looking up. }
  - { on: [pounce mouse, attack mouse, take mouse], if: not at(locker), say: Too much room. It is behind you now. }
  - { on: [pounce mouse, attack mouse, take mouse], if: not plugged, say: It pops down the hole., do: { move: { mouse: baggage } } }
  - { on: [pounce mouse, attack mouse, take mouse], if: not baited, say: With nothing to distract it the mouse darts between your legs., do: { move: { mouse: hold } } }
  - on: [pounce mouse, attack mouse, take mouse]
    do:
      one_of:
        - [{ say: It drops the cheese and runs for the hole. Wool. You have it! }, { move: { mouse: nowhere } }, { move: { prize: player } }, { set: { caught: true } }]
        - [{ say: The ship lurches and you get a mouthful of chain. }, { move: { mouse: hold } }]
  - { on: eat prize, refuse: That is evidence. }
  - { on: [give prize captain, show prize captain], do: { win: "The Captain has the mouse put ashore at Madeira, and you entered on the books as an officer. Briggs must now call you sir." } }
  - { after: any, if: briggs in saloon and baize_door is open, do: { unmark: { baize_door: open } } }
  - { after: any, if: briggs in corridor and cabin_door is open, do: [{ unmark: { cabin_door: open } }, { if: at(stateroom), then: [{ say: Briggs pulls the door shut from outside. }] }] }
  - after: any
    if: here(briggs)
    say: '{cycle}"Galley," says Briggs{or}"Not again," says Briggs{end}, and carries you there under one arm, shutting doors as he goes.'
    do:
      - unmark: { baize_door: open }
      - unmark: { pantry_door: open }
      - move: { player: galley }
      - move: { briggs: saloon }
