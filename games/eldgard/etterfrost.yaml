# Levels 10 to 13, and the white. The lesson is order: a warder falls first, and the beloved last.
# The way to the Washer is through the puzzle in frozen-words.yaml, and the way home is night-road.yaml.

rooms:
  etterfrost:
    name: Etterfrost
    icon: snowing
    art: |2
         *    /\     .     *       /\    .
          .  /  \  *    /\     .  /  \      *
            /\/\/\-v--v/  \v---v-/\/\/\
        *  /      \|__|    |___|/      \  .
          /   .    \  / ) ) \  /    *   \
       __/..--""--..\/_|_n_|_\/..--""--..\__
    description:
      - if: done(win_white)
        text: The wash-house door stands wide. The Washer has gone down to the ford, to sit a while by the ice.
      - text: >-
          Snow like wet ash, thigh deep. Once the Washer took it in each night and made it white, and
          her lines still hang between the peaks. It is so cold here that words freeze as they are
          spoken, and fall. Her door is deaf with ice.
    exits:
      north: drying_green
      east: frozen_ferry
      south: starch_works
      west: lost_property
    choices:
      - label: Rest in the drovers' snow-hole
        say: "{first}You say good night to no one. In the morning it is lying beside you, small and clear.{or}There is quite a heap of good nights now.{end}"
        do: [{ rest: 100 }]
      - { label: Go down to the Field of Words, if: word != heard and not done(win_white), to: word_field }
      - id: win_white
        label: Face the Washer
        once: true
        if: level >= 13 and word == heard
        else: Needs level 13, and a voice that she will open to.
        say: >-
          On her threshold you tell her everything, and do not leave out your own part. "It may be the
          only way," says the Washer. "But if you cannot take it from me, you will not keep it from
          him."
        do:
          - if: not done(mind_the_boy)
            then: [{ fight: [troll_son, laundress, steam_wife] }]
            else: [{ fight: [steam_wife, washer_alone] }]
          - say: >-
              "You will do," she says{if done(mind_the_boy)}. "And he did not have to see it. I shall
              remember that."{else}, and picks up her son, and sets him on his feet.{end} She holds the
              little shift taut while you brush.


              At dusk the night carrier draws up and holds out his hand. You look where his face
              should be until he lowers it. He does not seem put out. He has been busy with a shovel, and
              the cart is heaped with small clear things: every word that you have spoken in Etterfrost.


              He drives off toward Kindling. "That is how it was done to me," says the Washer, and puts
              her own ladle to your mouth. "Drink, and run."
          - gain: { last_white: 1 }
          - rest: 100
          - move: { player: night_road }
      - { label: Back, key: b, to: explore }

  drying_green:
    name: The Hung Storms
    icon: snowing
    description: Old blizzards hang in rows, frozen stiff. Paw prints go in and out between them.
    foes: [frost_wolf, sleet_hag, icicle_knight]
    choices:
      - id: hag_hunt
        label: Turn on what is following you
        once: true
        say: A wolf, and behind it a hag, who draws the sleet round it like a shawl and keeps none for herself.
        do:
          - fight: [frost_wolf, sleet_hag]
          - say: The sleet thins, and stops.
      - id: beat_nine_tooth
        label: Challenge Nine-Tooth
        once: true
        do:
          - fight: [last_cub, nine_tooth]
          - say: She takes the cub by the scruff and limps off between the storms. All mothers here are alike.
      - { label: Back, key: b, to: etterfrost }

  frozen_ferry:
    name: The Frozen Ferry
    icon: ship-wreck
    description: The ferry stands in mid-river, with a wave still curled at its bow.
    foes: [frost_wolf, snow_troll, northern_light]
    choices:
      - id: cross_ice
        label: Cross the ice under the lights
        once: true
        say: Overhead, a grey curtain has begun to sing.
        do:
          - fight: [snow_troll, northern_light]
          - say: The curtain goes out fold by fold.
      - id: beat_ferry_troll
        label: Challenge the Ferry Troll
        once: true
        do:
          - fight: ferry_troll
          - say: >-
              "Her girl went through the ice, running to warn her," he says. "She called out once. It
              is lying there yet, and I have not had the heart to carry it up.


              "You have won a fare, and there is no ferry. I will do one thing instead. There is a jarl's
              war-coat on the river bed. Or there is her other child, who will run in front of her if it
              comes to blows. I could take him fishing."
      - id: dive_for_coat
        label: Have the troll dive for the war-coat
        once: true
        after: beat_ferry_troll
        if: not done(mind_the_boy)
        say: He is under the ice for as long as it takes to boil an egg. The jarl, he says, made no trouble.
        do: [{ gain: { jarls_coat: 1 } }]
      - id: mind_the_boy
        label: Have the troll take the Washer's son fishing
        once: true
        after: beat_ferry_troll
        if: not done(dive_for_coat) and not done(win_white)
        say: He cuts a second rod, a short one. "When her door opens," he says, "I shall be behind it."
      - { label: Back, key: b, to: etterfrost }

  starch_works:
    name: The Standing Host
    icon: ice-cubes
    description: An army came this way for the white, and met the rain and the frost on the same night.
    foes: [sleet_hag, icicle_knight, avalanche_calf]
    choices:
      - id: walk_ranks
        label: Walk between the ranks
        once: true
        say: >-
          One rider still moves, with a shout swelling in his frozen throat. Above him the slope hangs
          by a thread.
        do:
          - fight: [icicle_knight, avalanche_calf]
          - say: The snow settles over the host to the spear points.
      - id: beat_sir_stiffneck
        label: Challenge the Unbowed Jarl
        once: true
        do:
          - fight: [sir_stiffneck, banner_bearer]
          - say: The ice cracks at his neck, and he bows his head. He has wanted to for a long time.
      - { label: Back, key: b, to: etterfrost }

  lost_property:
    name: The Vale of the Lost
    icon: person-in-blizzard
    description: Whatever is lost in snow comes here at last. The wind is trying on the mittens.
    foes: [snow_troll, avalanche_calf, northern_light]
    choices:
      - id: beat_widow_whiteout
        label: Challenge the Snow Widow
        once: true
        do:
          - fight: widow_whiteout
          - say: The air clears. Your tracks go round in a ring, and beside them, all the way, go smaller ones.
      - { label: Back, key: b, to: etterfrost }

enemies:
  frost_wolf:
    name: Frost Wolf
    family: beasts
    icon: direwolf
    level: 10
    hp: 175
    stats: { might: 4, magic: 4 }
    stance: press
    pattern: [ambush, maul, bite, bite]
    takes: { frost: 50 }
    drops: { old_iron: 25 }
    say: The wolf has walked in your footprints since the waystone.
  sleet_hag:
    name: Sleet Hag
    family: rimeborn
    icon: witch-flight
    level: 10
    hp: 130
    stance: feint
    pattern: [ward, ward, frostbite]
    drops: { old_iron: 25 }
    say: She is mostly wind, and what is not wind is needles.
  snow_troll:
    name: Snow Troll
    family: trolls
    icon: troll
    level: 11
    hp: 170
    stance: parry
    pattern: [dent, clout, clout]
    drops: { old_iron: 25 }
    say: A drift stands up. Its old wounds have closed like snowed-in tracks.
  icicle_knight:
    name: Rime Rider
    family: rimeborn
    icon: ice-spear
    level: 11
    hp: 130
    stats: { might: -5 }
    stance: parry
    attack: slash
    pattern: [slash, glaze, slash, riposte]
    on_death: death_cry
    drops: { old_iron: 25 }
    say: His war cry has been frozen in his throat for three hundred years.
  avalanche_calf:
    name: Avalanche Calf
    family: rimeborn
    icon: falling-rocks
    level: 12
    hp: 210
    stance: press
    attack: clout
    pattern: [clout, gather, charge]
    drops: { old_iron: 25 }
    say: It is young, and gathers as it comes.
  northern_light:
    name: Northern Light
    family: rimeborn
    icon: spark-spirit
    level: 12
    hp: 150
    stance: feint
    pattern: [sleet, lightning]
    drops: { old_iron: 25 }
    say: It has lost its colours, and kept its voice.

  # --- One champion to a direction ---
  nine_tooth:
    name: Nine-Tooth
    family: beasts
    icon: wolf-howl
    rank: champion
    level: 11
    hp: 380
    stats: { might: 2, magic: 2 }
    stance: feint
    pattern: [maul, bite, gather, charge]
    takes: { frost: 50 }
    drops: { rare_dagger_4: 35, rare_armour_4: 35 }
    say: She has outlived her pack and most of her teeth.
  last_cub:
    name: Her Last Cub
    family: beasts
    icon: wolf-head
    level: 10
    hp: 170
    xp: 0
    stats: { might: -20 }
    stance: parry
    on_death: mothers_grief
    say: The cub runs at you first. At his least whimper, the hair rises all down his mother's back.
  ferry_troll:
    name: Ferry Troll
    family: trolls
    icon: ogre
    rank: champion
    level: 11
    hp: 400
    stats: { might: 4, magic: 4 }
    stance: press
    pattern: [levy, gather, topple, clout]
    drops: { rare_axe_4: 35, rare_rune_axe_4: 35 }
    say: He leans on an oar made from a whole pine. No one has crossed since the child.
  sir_stiffneck:
    name: Unbowed Jarl
    family: rimeborn
    icon: frozen-block
    rank: champion
    level: 12
    hp: 360
    stats: { might: 9, magic: 9 }
    stance: parry
    attack: slash
    pattern: [slash, slash, gather, behead]
    drops: { rare_sword_4: 35 }
    say: He swore to bow to no one, and the frost held him to it. While his banner stands, iron slides off him.
  banner_bearer:
    name: Banner-Bearer
    family: rimeborn
    icon: flying-flag
    level: 12
    hp: 120
    xp: 0
    stance: feint
    pattern: [ward]
  widow_whiteout:
    name: Snow Widow
    family: rimeborn
    icon: icicles-aura
    rank: champion
    level: 12
    hp: 420
    stats: { might: 15, magic: 15 }
    stance: feint
    pattern: [frostbite, fade, dirge, wail]
    drops: { rare_staff_4: 35, rare_orb_4: 35 }
    say: You cannot see your own hand. Then someone takes it.

  # --- The boss ---
  laundress:
    name: Washer
    family: trolls
    icon: giant
    rank: keeper
    level: 13
    hp: 500
    stats: { might: -2, magic: -2 }
    stance: parry
    pattern: [clout, frostbite, gather, mangle]
    drops: { charm_4: 100 }
    say: &washer >-
      Over her arm lies a child's shift, so white that it rings. The steam stands up beside her in a
      woman's shape, and folds itself about her. Her small son runs out in front with a ladle. He is the
      one child left to her.
    phases:
      - below: 40
        say: She hangs the shift on its peg, and turns back her sleeves.
        stance: press
    art: &washer_art |2
         ) )   _.-===-._   ( (
        ( (   /  -   -  \   ) )
         .---|    (_)    |---.
        (  (  \ A_____A /  )  )   ,,
         \ww)==|%%%%%|==(ww_/    (oo)_o
        \~~~~~~|%%%%%|~~~~~~~/   /||\
  washer_alone:
    name: Washer
    family: trolls
    icon: giant
    rank: keeper
    level: 13
    hp: 560
    stats: { might: 16, magic: 6 }
    stance: parry
    pattern: [clout, gather, mangle]
    drops: { charm_4: 100 }
    say: With no child underfoot, she has room to swing.
    phases:
      - { below: 40, say: "She hangs the shift on its peg, and turns back her sleeves.", stance: press }
    art: *washer_art
  troll_son:
    name: Her Son
    family: trolls
    icon: troll
    level: 13
    hp: 280
    xp: 0
    stats: { might: -26 }
    stance: press
    on_death: mothers_grief
    say: *washer
    art: *washer_art
  steam_wife:
    name: Steam-Wife
    family: rimeborn
    icon: steam
    level: 13
    hp: 220
    xp: 0
    stance: feint
    pattern: [ward]
    say: >-
      Over the Washer's arm lies a child's shift, so white that it rings. The steam stands up in a
      woman's shape, and folds itself about her.

items:
  last_white: { name: The Last White, kind: key, icon: covered-jar, description: Holding it is like the hush after snow. }
  jarls_coat: { name: Drowned War-Coat, type: armour, level: 11, quality: heirloom, description: A minnow is frozen into the hem. }
