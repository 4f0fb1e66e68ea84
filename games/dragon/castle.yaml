# Levels 9 and 10. The Turnkey teaches that some moves are best left to finish; Ember is beaten by that patience.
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
          tighter. But now and then he stops to run down. Listen, for this is the hardest thing in
          the tale: when he does, you must let him.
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
      - if: done(unlock_collar)
        text: The collar lies open. Frost is creeping over the floor towards the egg, one flagstone at a time.
      - if: defeated(ember)
        text: >-
          Ember lies with her chin on the floor. There are three keyholes in the collar. Turn the
          keys one way and it opens; turn them the other, and it tightens.
      - text: >-
          She fills the room as a nut fills its shell. An iron collar holds her mouth to the pipe.
          She is curled as far as it will let her round something the size of a loaf, and her sides
          are not moving at all.
    choices:
      - label: Ask Ember who put the fire out
        id: face_ember
        once: true
        say: >-
          "Dragon, Dragon," you begin. But one eye has opened, and it has seen the keys, and nobody
          ever brought those up the stairs to do her good. She wrenches her head round, and the
          pipe comes out of the wall.
        do:
          - fight: ember
          - say: >-
              She tries for one more breath, and there is only smoke.

              "I did," says Ember. "I put it out. I warmed your village for one winter, and they
              put this on me while I slept, and I have warmed it for three hundred more. I wanted
              three weeks, for my egg. It had two days to go, and I have spent them on you. There
              was never any curse. I only stopped."
      - label: Turn the keys, and open the collar
        id: unlock_collar
        once: true
        after: face_ember
        say: >-
          Silver, and bone, and iron. Down it falls, with a rag of lambswool in it, and the scales
          beneath are as white as a root. She does not so much as look at the window. She lays her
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
        id: make_fire
        once: true
        after: unlock_collar
        say: >-
          An iron key. The Count's dry bill. A grey stone. And what did I tell you to remember?

          You strike once, and there is nothing. You strike twice, and there is nothing. You strike
          a third time, and something small and bright jumps on to the paper, and stays. "Now
          breathe on it," says Ember. "Long and low, and not as if it owed you anything."
        do:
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

enemies:
  cinder:
    name: Cinder
    icon: burning-embers
    description: It gathers itself, and then it bursts. Strike down whichever has gathered, or defend.
    art: |2
          .  (   .
         (  . )  )
        .-'o   o'-.
       (  .  ~  .  )
      .:;;:.:;;:.:;;:.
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
    description: Each blow winds him tighter. When he stops to run down, the least touch prevents it, and then his spring goes through any guard. Defend, and let him.
    art: |2
            .-----.
        8=--| o o |
           _|_###_|_     _
          | |  _  | |===(_C
          |_| (_) |_|
            |_____|
            _|| ||_
    level: 9
    hp: 230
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
    description: She is too big to stun, but she feels the cold. Defend against her fire; her tail and claws go through a guard. Fear makes her stronger and harder, so when she turns to the egg, let her.
    art: |2
          /\    /\        __/\___/\____
         /  \  /  \    __/    \(O       `---.__
        / /\ \/ /\ \  /            ___________o)  ~ .
       / /  \  /  \ \|=[o]=|      /V V V V V    ~ * ~
      /_/    \/    \_|=[o]=|      \_^_^_^_/      ~ .
          __/        |=[o]=|\_________/
       __/    .-.          \
      <__    (   )   \  \   \
         `----`-'----(,,(,,,)
    say: '"Not this one," says Ember, through her teeth.'
    level: 10
    hp: 400
    stats: { power: 20 }
    takes: { poison: 50, frost: 110 }
    effects: [vast]
    attack: snap
    spells: [draw_breath, breath, tail, tend_egg, mothers_rage]
    phases:
      - below: 65
        say: The last bolt tears out of the wall. She could reach the window now. She puts herself between you and the egg.
        spells: [draw_breath, breath, claws, tend_egg, mothers_rage]
      - below: 30
        say: She is going grey from the tail up, like a log. She is burning what she needs to live on.
        spells: [draw_breath, breath, last_breath, claws, tend_egg, mothers_rage]
    xp: 0
    gold: 0

spells:
  smother:
    name: Smother
    icon: dust-cloud
    verb: smothers
    do: [{ damage: power + 1d4 }]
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
    do: [{ damage: power * 3 + 1d6 }]
  spanner:
    name: Iron Fist
    icon: mailed-fist
    verb: swings an iron fist at
    do: [{ damage: power + 1d6 }, { effect: tightened, on: self }]
  run_down:
    name: Run Down (let him)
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
    do: [{ damage: power * 2 + 1d6, pierce: true }]

  # She goes by fives: teeth, tail or claws, breath in, fire, egg. Kept from the egg, she has rage for teeth.
  mothers_rage:
    name: Mother's Rage
    icon: enrage
    verb: was kept from her egg, and throws her whole weight on
    if: round % 5 == 1 and affected(afraid)
    priority: 60
    do: [{ damage: power * 2 + 1d8, pierce: true }, { effect: afraid, on: self }]
  snap:
    name: Snap
    icon: sharp-lips
    verb: snaps at
    do: [{ damage: power + 1d6 }, { effect: afraid, on: self }]
    priority: 10
  tail:
    name: Tail Sweep
    icon: spiked-tail
    verb: sweeps her tail under
    priority: 30 * (round % 5 == 2)
    do: [{ damage: power * 2 / 3 + 1d6, pierce: true }, { effect: afraid, on: self }]
  claws:
    name: Claws
    icon: claw-slashes
    verb: rakes
    priority: 30 * (round % 5 == 2)
    do: [{ damage: power * 2 / 3 + 2d6, pierce: true }, { effect: afraid, on: self }]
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
    do: [{ damage: power * 3 + 2d8 }]
  last_breath:
    name: Last of the Fire
    icon: dragon-breath
    verb: coughs the last of her fire over
    element: fire
    breaks: 30
    priority: 30 * (round % 5 == 1)
    do: [{ damage: power * 2 + 1d8, pierce: true }]
  tend_egg:
    name: Turn to the Egg (let her)
    icon: dinosaur-egg
    verb: lays her ear to the egg, and grows quiet
    target: self
    breaks: 1
    priority: 50 * (round % 5 == 0)
    do: [{ dispel: good }]

effects:
  vast: { name: Vast, icon: dragon-spiral, description: Cannot be stunned., good: true }
  kindled: { name: Breath Drawn, icon: dragon-breath, description: The fire comes next round., turns: 1, good: true }
  tightened: { name: Wound Tight, icon: clockwork, turns: 12, good: true, stacking: stack, max_stacks: 9, stats: { power: 5 } }
  afraid: { name: Afraid, icon: terror, description: It goes when she has seen to the egg., turns: 20, good: true, stacking: stack, max_stacks: 8, stats: { power: 6, armour: 4 } }
