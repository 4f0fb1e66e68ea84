# The river: a vehicle that keeps to a region, and exits that only it can take.
rooms:
  shallows:
    name: The Shallows
    description: >-
      Thin ice breaks under the bow. The slip is west, reeds stand to the south, and the open river lies east.
    scenery:
      ice: As thin as a window.
      reeds: A way has been cut through them, towards the eyot.
      slip: A pale slope, with the lamp above it.
    exits: { west: slip, south: reeds, east: midstream }
  reeds:
    name: Among the Reeds
    description: The reeds hiss along both sides of the boat. The channel runs south to the eyot, and north to the shallows.
    scenery:
      reeds: Taller than you, and dry as paper.
      channel: He cut it every spring. It is starting to close.
      eyot, island: A hump of gravel with one tree.
      shallows: A gleam of ice.
    exits: { north: shallows, south: eyot }
  eyot:
    name: The Eyot
    aka: [island]
    description: One willow grows on this small island. A tin is wedged in its roots. The reeds are north.
    scenery:
      willow, tree, roots: The bark is rubbed smooth at the height of a sitting man's shoulders.
      island, eyot: Ten steps long. He came here to be quiet.
      reeds: They hide both banks.
    exits:
      north: { to: reeds, if: inside(boat), else: You will need to be in the boat. }
  midstream:
    name: Midstream
    description: >-
      The current leans on the boat, and the fog is all round.
      {if night == returning and not homeward}It has thickened. There is no sign of the lamp, or of any bank.
      {else if night == returning}Moss's nose points west.
      {else if sounded}The echo came from the east. The lamp is a smudge to the west.
      {else}The lamp is a smudge to the west. Somewhere the other way is the wharf, and just below it the weir.{end}
    scenery:
      lamp, smudge: "{if night == returning}You cannot find it.{else}Your own kitchen window.{end}"
      wharf, wall, bank, echo: You cannot see it. A high wall like that would throw back a sharp noise.
      weir: A low roar that seems to come from everywhere.
    exits:
      west:
        to: shallows
        if: night != returning or homeward
        else: You have turned twice in the current, and cannot tell which way home is. Moss is watching your face.
      east:
        to: slack
        if: sounded
        else: Row blind and you will go over the weir. Your father had a way of finding the wharf, and he wrote things down.
  slack:
    name: Under the Wall
    description: The wharf wall rises out of slack water, hung with weed. There are stairs to the north. Midstream is west.
    scenery:
      wall, wharf: Twenty feet of wet brick.
      weed: It shows how high the flood came.
      stairs: Cut into the wall.
    exits: { west: midstream, north: stairs }
  stairs:
    name: Wharf Stairs
    description: >-
      Green stairs lead up to the quay. Down here you are in shadow, and can watch without being seen. The way back
      by water is south.
    scenery:
      stairs, steps, shadow: Slimy, but out of the light.
      quay, wharf: The watchman goes round it all night, always the same way. You could keep just behind him.
    exits:
      up: quay
      south: { to: slack, if: inside(boat), else: You will need to be in the boat. }

things:
  glimmer:
    name: lantern light
    aka: ["watchman's"]
    in: [beat, stairs, gate]
    traits: [scenery]
    description: "It goes round and round: quay, timber yard, coal yard, crane. It stops a little while in each."
  boat:
    name: ferry boat
    aka: [bow, stern, rowlocks]
    in: slip
    traits: [container, vehicle]
    travels: waterway
    description: Fourteen feet of tarred larch. The paint is worn off the bow, where the dog stands.
    replies:
      fill: You would rather keep the river outside it.
      unlock, untie: [{ if: not unchained, text: It is the padlock that holds it. }]
  fog: { aka: [mist], in: waterway, traits: [scenery], description: It beads on your sleeves. }
  tin:
    name: tobacco tin
    in: eyot
    traits: [scenery, container, openable]
    description: He kept peppermints in it, and a little against the toll.
    replies: { take: The roots have grown round it. It will still open. }

conditions:
  casting_off: inside(boat) and at(slip)
  has_oars: has(oars) or oars in boat

rules:
  - { on: get out of boat, if: at(afloat), refuse: Never stand up in a boat. It was the first thing he taught you. }
  - { on: go east, if: casting_off and homeward, refuse: You are needed on this side now. }
  - { on: go east, if: casting_off and not unchained, refuse: The ferry is still on its chain. }
  - { on: go east, if: casting_off and not has_oars, refuse: You have no oars. }
  - { on: go east, if: casting_off and not done(pains), refuse: Mrs Orrin will ask how Annie is. You had better find out first. }
  - { on: go east, if: casting_off and not here(moss), refuse: Your father never crossed in fog without the dog. }
  - { on: go south, if: at(stairs) and inside(boat) and not has_oars, refuse: You have no oars. }
  - { on: go north, if: at(eyot) and inside(boat) and not has_oars, refuse: You have no oars. }
  - after: go east
    if: at(shallows)
    say: "{first}The first stroke is bad and the second is better. The bow has always been Moss's place, and he takes it.{or}You find the stroke again.{end}"
  - { on: [launch, launch boat, use oars], refuse: "Get in the boat and choose a direction, such as EAST." }
  - { on: shout, if: at(midstream), refuse: The fog swallows your voice. It would take something sharper. }
