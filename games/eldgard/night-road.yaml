# The Count's stroke at Hedda: three fights without a free rest, and no way back. Each fork
# is a choice of what to spend. Sleep is always to be had, so no one is stranded, but Hedda pays for it.
# Nothing here gives experience before the end, since a new level would be a free rest.

vars:
  late: { start: 0, max: 2 }

conditions:
  over_the_fell: done(by_the_pass) or done(by_the_river)
  in_kindling: done(by_the_mill) or done(by_the_barrows)

rooms:
  night_road:
    name: The Night Road
    icon: old-wagon
    art: |2
            .        *          .           (
         /\    /\         ___o_          .
        /  \/\/  \   ,-,_|:::::|   . . .       ___
       /    \ \   \  /\/\ (o)(o)              /_n_\
    description:
      - if: in_kindling
        text: >-
          The cart stands in Crake's lane. Something crouches on the doorstone, thawing your words one
          by one in its mouth. "Hedda," it says. "It's me. I'm so cold." {if late == 0}Behind it, another
          is still trying to light a torch.{else if late == 1}The roof is alight.{else}The roof has fallen
          in at one end, and you hear the bar being lifted.{end}
      - if: over_the_fell
        text: >-
          Kindling is a smudge below you, and the carrier has left a rearguard on both ways down. At the
          mill, a great blow is waiting, and a keeper to shelter it. Among the barrows there are singers,
          frail enough if you have the mana left to stop them.{if late > 0} There is a spark on Hedda's roof.{end}
      - text: >-
          His lantern is a mile ahead. Three fights lie between you and Hedda's door, and every hour
          that you sleep is his. The pass is loud with hounds, and will cost you blood. The river ice is
          quiet, and what lives under it drinks mana.
    choices:
      - id: by_the_pass
        label: Take the pass (it will cost health)
        once: true
        if: not over_the_fell
        do:
          - fight: [charcoal_hound, charcoal_hound]
          - say: They come apart in smears. You run on with your hand pressed to your side.
      - id: by_the_river
        label: Take the river ice (it will cost mana)
        once: true
        if: not over_the_fell
        do:
          - fight: [ice_leech, ice_leech]
          - say: You climb the far bank whole, and for a moment cannot think what you were running for.
      - id: by_the_mill
        label: Go down by the mill (a great blow, and its keeper)
        once: true
        if: over_the_fell and not in_kindling
        do:
          - fight: [mill_wheel, link_boy]
          - say: The wheel goes on down the hill without you, and you follow in its rut.
      - id: by_the_barrows
        label: Go down by the barrows (two singers, turn about)
        once: true
        if: over_the_fell and not in_kindling
        do:
          - fight: [first_mourner, second_mourner]
          - say: They had been hired for the night, and given Hedda's name to put in the song.
      - id: save_hedda
        label: Get between it and the door
        once: true
        if: in_kindling
        do:
          - fight: [borrowed_voice, link_boy]
          - say: >-
              It runs away down the doorstone, saying good night. The carrier turns his horse.


              {if late == 0}Hedda is behind the door with an axe. "I knew that it was not you," she says.
              "You have never in your life admitted to being cold." But the bar is half out of its
              socket. She gives you her mothers' chalk, which draws a threshold anywhere: two nights' worth.{else
              if late == 1}You beat out the roof together. The heat has cracked a hundred jars. "It
              cried," says Hedda. "I could have borne the rest." She rakes her mothers' chalk out of the
              ashes. It draws a threshold anywhere, and there is one night's worth left.{else}You are in
              time to stop her saying *come in*. But she had put her hand out to it, over the sill, and
              the hand is grey glass to the wrist. With the other she gives you her mothers' chalk, which
              draws a threshold anywhere. The fire has left one night's worth.{end}


              The road to Beorggwnis is open.
          - { if: late > 0, then: [{ set: { chalk: 1 } }] }
          - gain: { xp: 90 }
          - move: { player: yard }
      - id: road_fire
        label: Strike a flint, and warm your hands (half a rest, and no time lost)
        once: true
        say: The spark wakes, eats a fistful of heather, and gives you all that it has.
        do: [{ rest: 50 }]
      - label: Sleep for an hour (Hedda will pay for it)
        say: You only mean to shut your eyes. When you open them, the stars have moved.
        do: [{ rest: 100 }, { add: { late: 1 } }]
      # Never seen in play. It spares the proof from showing that no one comes back here.
      - { label: Go in, if: done(save_hedda), to: yard }

enemies:
  charcoal_hound:
    name: Charcoal Hound
    family: beasts
    icon: direwolf
    level: 13
    hp: 150
    xp: 0
    stats: { might: 5 }
    stance: press
    pattern: [ambush, maul, bite]
    say: They were drawn in a hurry, and are mostly mouth.
  ice_leech:
    name: Ice Leech
    family: rimeborn
    icon: sea-serpent
    level: 13
    hp: 150
    xp: 0
    stats: { magic: -8 }
    stance: feint
    pattern: [levy]
    say: Two long shadows have been keeping pace with you, under your feet.
  mill_wheel:
    name: Mill Wheel
    family: statues
    icon: stone-wheel
    level: 13
    hp: 240
    xp: 0
    stats: { might: 8 }
    stance: parry
    pattern: [clout, gather, charge]
    say: Someone has painted an eye on it, and it has climbed off its axle to see who you are.
  link_boy:
    name: Link-Boy
    family: undead
    icon: old-lantern
    level: 13
    hp: 110
    xp: 0
    stance: feint
    pattern: [ward, kindle, ward]
    say: He runs before the Count's servants with a torch, and keeps them in its shadow.
  first_mourner:
    name: Tall Mourner
    family: undead
    icon: haunting
    level: 13
    hp: 170
    xp: 0
    stance: feint
    pattern: [dirge, cold_hand]
    say: One sings while the other breathes, so that the grief need never stop.
  second_mourner:
    name: Short Mourner
    family: undead
    icon: haunting
    level: 13
    hp: 170
    xp: 0
    stance: parry
    pattern: [cold_hand, dirge]
  borrowed_voice:
    name: Borrowed Voice
    family: rimeborn
    icon: screaming
    level: 13
    hp: 330
    xp: 0
    stats: { might: 12, magic: 12 }
    stance: press
    pattern: [wail, riposte, dirge, frostbite]
    say: It is built of everything that you said in the snow, and is just your height. "Go away," it says. "I live here."
