# Levels 9 and 10. The Turnkey teaches that some moves are best left to finish; Ember is beaten by that patience.
# One who has earned her trust never fights her, and faces the collar, which has a trick from each master.
# A hero may have passed every master by, so Ember tells enough of the story herself.

rooms:
  castle_door:
    name: The Castle Door
    icon: castle
    art: |2
                   _   _   _
                  | |_| |_| |
         _   _    |  [###]  |    _   _
        | |_| |___|         |___| |_| |
        | [#] |     .-----.     | [#] |
        |     |    |==[o]==|    |     |
      ==|     |    |==[o]==|    |     |
      ==|     |    |==[o]==|    |     |
      __|_____|____|_______|____|_____|__
    description: >-
      The great pipe goes in through the wall. The door has three keyholes, and it is barred with
      three whole oaks. Now, which side of a door do you put the bars?
    choices:
      - label: Turn the three keys
        id: open_castle
        once: true
        if: has(goblin_key) and has(skeleton_key) and has(vampire_key)
        else: One of iron, one of bone, one of silver. You need all three.
        say: >-
          The iron groans, and the bone clicks, and the silver makes no sound at all. Each lock
          takes only the first teeth of its key, and gives it back. You look for the heaps of gold.
          There is a broom.
      - { label: Go in, after: open_castle, to: winding_stair }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  winding_stair:
    name: The Winding Stair
    icon: stairs
    description: >-
      Round and round the pipe it goes, to a first landing, a second landing and a door. For the
      first time in nineteen days, you cannot see your breath.
    choices:
      - label: Wade through the ash on the first landing
        id: ash
        once: true
        say: Every time she sighed, a little ash came down the stairs. Three of the sighs get up to meet you.
        do:
          - fight: [cinder, cinder, cinder]
          - say: They lie down again. Under the ash is a red bottle, dropped by the last one who came up with the keys. He came down faster.
          - gain: { cordial: 1 }
      - label: Face the Turnkey on the second landing
        id: turnkey_stopped
        once: true
        after: ash
        say: >-
          Here stands an iron man with a key in his back, and with every blow he winds himself
          tighter. Somebody has scratched on his chest: IT IS NO GOOD HURRYING HIM.
        do:
          - fight: turnkey
          - say: Tick, he says. Tick. And he does not say tock. Overhead, something very large draws in its tail.
          - gain: { xp: 60 }
      - { label: Climb to the top, after: turnkey_stopped, to: lair }
      - label: Rest against the warm wall (free)
        say: Your feet hurt as the feeling comes back. You sleep, and for once you cannot hear the snow.
        do: [{ rest: 100 }]
      - { label: Back to the door, to: castle_door, key: b }

  lair:
    name: The Top of the Pipe
    icon: dragon-head
    description:
      - if: has(live_coal)
        text: A small fire, a great dragon, and a very small dragon trying to eat the fire.
      - if: collar_off
        text: The collar lies open. Frost is creeping over the floor towards the egg, one flagstone at a time.
      - if: done(face_ember)
        text: >-
          Ember lies with her chin on the floor. There are three keyholes in the collar. Turn the
          keys one way and it opens; turn them the other, and it tightens.
      - if: trusted
        text: >-
          She has laid her neck along the floor, with the three locks uppermost. They have begun to tick.
          Each that you break will throw its strain on the rest, so choose which to leave until last.
      - text: >-
          She fills the room as a nut fills its shell. An iron collar holds her mouth to the pipe.
          She is curled as far as it will let her round something the size of a loaf, and her sides
          are not moving at all.
    choices:
      - label: Put the keys behind your back, and speak to her
        if: not done(face_ember) and not trusted and not lied and not all_said
        do: [{ talk: parley }]
      - label: Walk up to her with the keys (she will fight)
        id: face_ember
        once: true
        if: not trusted
        say: >-
          Nobody ever brought those up the stairs to do her good.{if trust >= 2} "I should like to believe
          you," she says. "I cannot afford to."{end} She wrenches her head round, and the
          pipe comes out of the wall.
        do:
          - if: trust < 2
            then: [{ fight: ember }]
            else: [{ fight: doubting_ember }]
          - say: >-
              "Dragon, Dragon," you say, "who put the fire out?" "I did," says Ember, and there is only smoke in it.
              "I warmed you for one winter, and you put this on me while I slept, and I have warmed you for three
              hundred more. I wanted three weeks, for my egg. It had two days to go, and I have spent them
              on you. There was never any curse. I only stopped."
      - label: Set the keys to the collar
        id: free_ember
        once: true
        if: trusted and not done(face_ember)
        say: >-
          The collar feels the keys coming, and each of its three locks opens a mouth.
        do:
          - fight: [iron_lock, bone_lock, silver_lock]
          - say: >-
              Down it falls, with a rag of lambswool in it. She has held still the whole time, and it
              has wrung the last spark out of her. She lays her cold throat against the egg.

              "Two days to go," she says. "Is there not one of you who remembers how it is done?"
      - label: Turn the keys, and open the collar
        id: unlock_collar
        once: true
        after: face_ember
        say: >-
          Silver, and bone, and iron. Down it falls, with a rag of lambswool in it, and the scales
          beneath are as white as a root. She does not so much as look at the door. She lays her
          cold throat against the egg, and it does no good.

          "Is there not one of you," she says, "who remembers how it is done?"
      # The other ending is a win too: the hero was sent to get the fires back, and does.
      - label: Turn the keys, and tighten it (ends the story)
        id: tighten_collar
        once: true
        after: face_ember
        if: not done(unlock_collar)
        do:
          - win: >-
              Iron, and bone, and silver. By Sunday she has breath again, and no way to hold it, and
              forty hearths are roaring. They give you the miller's best chair. You are never cold
              again, and when the children ask what became of the egg, you say, "Not I. I only
              turned the key."

              That is how they tell it over the hill, where they keep no flints. I do not care for
              it. Go to bed, and if the little iron door makes a noise in the night, do not listen.
      - label: Turn out your pockets
        id: find_flint
        once: true
        if: collar_off and not done(make_fire)
        say: Once in this tale, and only once, you have seen a bit of fire that did not come out of a dragon. What did it come out of?
        do:
          - use: { item: doorstop, wrong: You rub it and shake it and knock it on the floor. There is no fire in that. }
          - say: You weigh it in your hand. But it sat by that door three hundred years, and never did a thing until something hit it.
      - label: Strike it with the silver key
        if: done(find_flint) and not done(find_steel)
        say: The key bends. The frost comes one flagstone nearer.
      - label: Strike it with the iron key
        id: find_steel
        once: true
        after: find_flint
        say: >-
          You strike once, and there is nothing. You strike twice, and there is nothing. You strike
          a third time, and something small and bright jumps out, and dies on the floor.
      - label: Strike it with the bone key
        if: done(find_flint) and not done(find_steel)
        say: Tock. A long way off, the Skeleton Lord's hand hurts.
      - label: Find the spark something to eat
        id: make_fire
        once: true
        after: find_steel
        do:
          - use: { item: final_demand, wrong: "The spark sits on it, and thinks, and goes out. It is very young, and can manage only what is thin and dry." }
          - say: >-
              The spark lands on the word *penny*, and stays. "Now breathe on it," says Ember. "Long and
              low, and not as if it owed you anything."
          - if: has(ledger)
            then:
              - say: You feed it the broom, and then the Count's book, name by name, and then the three oaks from the door.
            else:
              - say: You feed it the broom, and then the banisters, and then the three oaks from the door.
          - say: >-
              One night you keep it in, and two nights. Nobody has ever made a fire for her before.
              On the third morning the egg knocks, and splits, and sneezes.

              She picks through the ashes, and drops one red coal into Mrs Oddy's pot. "I was named
              for these," she says. "It is the part that you can give away."
          - gain: { live_coal: 1 }
      - { label: Carry the coal home, after: make_fire, to: village }
      - { label: Back to the stair, to: winding_stair, key: b }

# One node, so that a hero who walks off, or goes away to make a claim true, takes up where they left it.
conversations:
  parley:
    say:
      - if: answered == 0
        text: >-
          One eye opens. The voice comes round the edge of the pipe, with hardly any breath in it. "I have
          three questions, and I shall ask them once. Who put this on me?"
      - if: answered == 1
        text: '"And what have you come for?"'
      - if: trusted
        text: &head_down >-
          She looks at you for a long time. Then, a little at a time, she puts her head down on the floor.
          "Bring your keys," she says. "But the locks will fight you, and they share one spring. Break one, and
          those that are left bite harder. Think which you can bear to leave until last."
      - if: all_said
        text: &not_enough >-
          "Those are good deeds," she says. "But you could not tell me who did it, and you came wanting, like the rest."
          She draws the egg closer. Talk has done all that it can.
      - text: '{first}"And if it came off, what is to stop it going on again? Take care. I hear a good deal, through this pipe."{or}"I could not sleep on that. What more is there, to stop it going on again?"{end}'
    choices:
      - label: '"The Goblin King."'
        if: answered == 0
        say: '"He has never been up these stairs. He would not fit."'
        do: &wrong [{ add: { answered: 1 } }]
        to: parley
      - label: '"The Skeleton Lord."'
        if: answered == 0
        say: '"He was crying, and he had a paper with him. I have often wondered who signed it."'
        do: *wrong
        to: parley
      - label: '"Nether Ingle."'
        if: answered == 0
        say: The other eye opens. "Three hundred years," she says, "and you are the first who has not told me about somebody else."
        do: &right [{ add: { answered: 1, trust: 1 } }]
        to: parley
      - label: '"The Vampire Count."'
        if: answered == 0
        say: '"That is a comfortable answer. He has only two hands, and I am told that there were forty."'
        do: *wrong
        to: parley

      - label: '"A little fire, only until spring."'
        if: answered == 1
        say: '"Yes," she says. "Those were the very words."'
        do: *wrong
        to: parley
      - label: '"To ask how long the egg has to go."'
        if: answered == 1
        say: Her tail tightens round it, and then, slowly, loosens. "Two days," she says. "It has begun to hiccup. I have had nobody to tell."
        do: *right
        to: parley
      - label: '"To ask you to forgive us."'
        if: answered == 1
        say: '"So there is something that I have not given you yet."'
        do: *wrong
        to: parley

      - label: '"The smith has sworn never to make another."'
        id: told_oath
        once: true
        if: answered == 2 and not trusted
        do:
          - if: done(kings_oath)
            then:
              - say: '"I heard him. He need not have shouted."'
              - add: { trust: 1 }
              # With nothing left to say the talk ends, so that the next thing on the menu is the way on.
              - if: trusted
                then: [{ say: *head_down }]
                else: [{ if: done(told_relief) and done(told_wood), then: [{ say: *not_enough }], else: [{ talk: parley }] }]
            else: [{ say: '"Every sound in that house comes up this pipe, and I heard no oath." The eye shuts, and it does not open for talk again.' }, &lie { set: { lied: true, trust: 0 } }]
      - label: '"There is nobody left to stand guard."'
        id: told_relief
        once: true
        if: answered == 2 and not trusted
        do:
          - if: done(relieve_garrison)
            then:
              - say: '"So that is what the quiet is. I thought that I had gone deaf."'
              - add: { trust: 1 }
              - if: trusted
                then: [{ say: *head_down }]
                else: [{ if: done(told_oath) and done(told_wood), then: [{ say: *not_enough }], else: [{ talk: parley }] }]
            else: [{ say: '"Click," she says. "Clack. I can hear them from here." The eye shuts, and it does not open for talk again.' }, *lie]
      - label: '"The village has got some wood in."'
        id: told_wood
        once: true
        if: answered == 2 and not trusted
        do:
          - if: done(wood_in)
            then:
              - say: '"I heard the cart," she says. "Then somebody read it." One tear runs down the pipe, hissing.'
              - add: { trust: 1 }
              - if: trusted
                then: [{ say: *head_down }]
                else: [{ if: done(told_oath) and done(told_relief), then: [{ say: *not_enough }], else: [{ talk: parley }] }]
            else: [{ say: '"I have listened nineteen days for a cart." The eye shuts, and it does not open for talk again.' }, *lie]
      # For a save made when the talk stayed open after its last answer.
      - { label: Take the keys from behind your back, if: trusted or all_said, say: They are very cold. She watches them come. }
      - label: Say no more for now
        key: b
        if: not trusted and not all_said
        say: The snow ticks on the bricked-up window.{if answered == 2} She will wait, if there is anything that you can still go and make true.{end}

enemies:
  cinder:
    name: Cinder
    icon: burning-embers
    description: It draws itself in before it lets itself go, and there is not much holding it together. Thunder only fans it, but it dreads the snow.
    takes: { thunder: 25, frost: 125 }
    art: |2
         (  . )  )
       .-'o   o'-.
      .:;;:.~.:;;:.
    level: 9
    hp: 54
    stats: { power: 12 }
    attack: smother
    spells: [gather, burst]
    xp: 50
    gold: 0
  turnkey:
    name: Turnkey
    icon: robot-golem
    description: A spring must come undone one way or another. He has a quiet way, if he is allowed it.
    art: |2
      8=--| o o |
         _|_###_|_     _
        |_| (_) |_|===(_C
          _|| ||_
    level: 9
    hp: 260
    stats: { power: 10, armour: 5 }
    attack: spanner
    pattern: [spanner, spanner, run_down, spring]
    xp: 200
    gold: 0

  # Her fear grows with every bite, and goes only if she is left alone to see to the egg.
  ember:
    name: Ember
    icon: dragon-head
    boss: true
    description: She is not angry. She is frightened, and the fright makes her hard, and only one thing in the room can quiet her.
    art: &ember_art |2
         /\    /\      __/\___/\____
        /  \  /  \  __/   \(O       `---.__o)  ~ .
       / /\ \/ /\ \|=[o]=|     /V V V V V    ~ * ~
      /_/  __/ .-. |=[o]=|_____\_^_^_^_/       ~ .
          <___(___)____(,,(,,,)
    say: '"Not this one," says Ember, through her teeth.'
    level: 10
    hp: 430
    stats: { power: 20 }
    takes: { poison: 50, frost: 110 }
    effects: [vast]
    attack: snap
    spells: [draw_breath, breath, tail, tend_egg, mothers_rage]
    phases:
      - below: 65
        say: The last bolt tears out of the wall. She could break out through the roof now. She puts herself between you and the egg.
        spells: [draw_breath, breath, claws, tend_egg, mothers_rage]
      - below: 30
        say: She is going grey from the tail up, like a log. She is burning what she needs to live on.
        spells: [draw_breath, breath, last_breath, claws, tend_egg, mothers_rage]
    xp: 0
    gold: 0
  doubting_ember:
    name: Doubting Ember
    icon: dragon-head
    boss: true
    description: Half of her believes you. The other half has an egg to think of, and keeps looking round at it.
    art: *ember_art
    level: 10
    hp: 360
    stats: { power: 19 }
    takes: { poison: 50, frost: 110 }
    effects: [vast]
    attack: snap
    spells: [draw_breath, breath, tail, tend_egg, mothers_rage]
    phases:
      - below: 50
        say: She could have had your head off then. You both know it. She puts herself between you and the egg.
        spells: [draw_breath, breath, claws, tend_egg, mothers_rage]
    xp: 0
    gold: 0

  iron_lock:
    name: Iron Lock
    icon: padlock
    boss: true
    description: It takes after the one who made it.
    art: |2
      =|[o o]|==|[o o]|==|[o o]|=
       | vvv |  | vvv |  | vvv |
    level: 10
    hp: 160
    stats: { power: 21 }
    attack: club
    pattern: [raise_hammer, crowning_blow, tug, club]
    on_death: take_the_strain
    xp: 0
    gold: 0
  bone_lock:
    name: Bone Lock
    icon: padlock
    boss: true
    description: It takes after the one who turned it.
    level: 10
    hp: 130
    stats: { power: 17 }
    attack: rusty_blade
    pattern: [bristle, rusty_blade, salute, feint]
    on_death: take_the_strain
    xp: 0
    gold: 0
  silver_lock:
    name: Silver Lock
    icon: padlock
    boss: true
    description: It takes after the one who thought of it, and is as cold as stone already.
    effects: [cold_blooded]
    level: 10
    hp: 145
    stats: { power: 14 }
    attack: bite
    pattern: [count_one, count_two, count_three, bite]
    on_death: take_the_strain
    xp: 0
    gold: 0

spells:
  take_the_strain:
    # The name is all that the battle screen shows, and it must be true of the last lock too.
    name: any others gain 5 Power
    description: The three share one spring. The last to break has nobody to pass it to, and simply falls.
    icon: spring
    verb: bursts, and the locks that are left take the strain
    target: friends
    do: [{ effect: tightened }]
  smother:
    name: Smother
    icon: dust-cloud
    verb: smothers
    do: [{ damage: power + 1 + 1d2 }]
  gather:
    name: Gather
    icon: whirlwind
    verb: gathers itself
    target: self
    cooldown: 3
    priority: 4 + 1d10
    do: [{ effect: wound_up }]
  burst:
    name: Burst
    icon: bright-explosion
    verb: bursts over
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 2 + 1d2 }]
  spanner:
    name: Iron Fist
    icon: mailed-fist
    verb: swings an iron fist at
    do: [{ damage: power + 2 + 1d2 }, { effect: tightened, on: self }]
  run_down:
    name: Run Down
    icon: clockwork
    verb: stands still, and his key spins backwards
    target: self
    breaks: 1
    do: [{ dispel: good }]
  spring:
    name: Loose the Spring
    icon: spring
    verb: was not let run down, and looses his whole spring at
    if: affected(tightened)
    do: [{ damage: power * 3 + 2 + 1d2, pierce: true }]

  # She goes by fives: teeth, tail or claws, breath in, fire, egg. Kept from the egg, she has rage for teeth.
  mothers_rage:
    name: Mother's Rage
    icon: enrage
    verb: was kept from her egg, and throws her whole weight on
    if: round % 5 == 1 and affected(afraid)
    priority: 60
    do: [{ damage: power * 2 + 3 + 1d2, pierce: true }, { effect: afraid, on: self }]
  snap:
    name: Snap
    icon: sharp-lips
    verb: snaps at
    do: [{ damage: power + 2 + 1d2 }, { effect: afraid, on: self }]
    priority: 10
  tail:
    name: Tail Sweep
    icon: spiked-tail
    verb: sweeps her tail under
    priority: 30 * (round % 5 == 2)
    do: [{ damage: power * 2 / 3 + 2 + 1d2, pierce: true }, { effect: afraid, on: self }]
  claws:
    name: Claws
    icon: claw-slashes
    verb: rakes
    priority: 30 * (round % 5 == 2)
    do: [{ damage: power * 2 / 3 + 5 + 1d2, pierce: true }, { effect: afraid, on: self }]
  draw_breath:
    name: Draw Breath
    icon: wind-hole
    verb: fills her lungs, and her throat begins to glow
    target: self
    priority: 50 * (round % 5 == 3)
    do: [{ effect: kindled }]
  breath:
    name: Nineteen Days' Fire
    icon: dragon-breath
    verb: breathes nineteen days of fire over
    element: fire
    if: affected(kindled)
    priority: 100
    do: [{ damage: power * (6 - 3 * target.wields(apron)) / 2 + 7 + 1d2 }]
  last_breath:
    name: Last of the Fire
    icon: dragon-breath
    verb: coughs the last of her fire over
    element: fire
    breaks: 30
    priority: 30 * (round % 5 == 1)
    do: [{ damage: power * 2 + 3 + 1d2, pierce: true }]
  tend_egg:
    name: Turn to the Egg
    icon: dinosaur-egg
    verb: lays her ear to the egg, and grows quiet
    target: self
    breaks: 1
    priority: 50 * (round % 5 == 0)
    do: [{ dispel: good }]

effects:
  vast: { name: Vast, icon: dragon-spiral, description: Cannot be stunned., good: true }
  kindled: { name: Breath Drawn, icon: dragon-breath, description: The fire comes next round., turns: 1, good: true }
  tightened: { name: Wound Tight, icon: clockwork, description: Each turn of the spring adds 5 Power., turns: 12, good: true, stacking: stack, max_stacks: 9, stats: { power: 5 } }
  afraid: { name: Afraid, icon: terror, description: It is not for herself., turns: 20, good: true, stacking: stack, max_stacks: 8, stats: { power: 6, armour: 4 } }
