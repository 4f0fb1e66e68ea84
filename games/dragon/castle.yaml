# Levels 9 and 10. A lucky hero may have skipped every lord, so Ember tells enough of the story herself.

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
      The brick pipe goes in through the wall. The door has three keyholes, one above another,
      and is braced with whole oak trees. It strikes you that they are on this side.
    choices:
      - label: Turn the three keys
        id: open_castle
        once: true
        if: has(goblin_key) and has(skeleton_key) and has(vampire_key)
        else: You need the keys of the Goblin King, the Skeleton Lord and the Vampire Count.
        say: >-
          The locks have been kept oiled. Each takes only the first set of teeth on its key, and
          gives the key back. You had expected heaps of gold. There is a mop.
      - { label: Go in, after: open_castle, to: winding_stair }
      - { label: Back to the fingerpost, to: fingerpost, key: b }

  winding_stair:
    name: The Winding Stair
    icon: stairs
    description: >-
      The stair goes up round the pipe. Near the top, for the first time in nineteen days, you
      cannot see your breath.
    choices:
      - label: Wade through the ash
        id: ash
        once: true
        say: Three centuries of sighs have settled on these stairs, and some of them have not settled enough.
        do:
          - fight: [cinder, cinder, cinder]
          - say: They sink back into the drifts. Under one is the knapsack of the last person the parish sent.
          - gain: { cordial: 1 }
      - label: Stop the Turnkey
        id: turnkey_stopped
        once: true
        after: ash
        say: >-
          On the last landing stands an iron man with a spanner for a hand, built to see that
          nobody tampers with the supply. It has been wound up for a very long time.
        do:
          - fight: [turnkey, cinder]
          - say: Its spring lets go with a noise like a dropped piano. Overhead, something large shifts its weight.
          - gain: { xp: 60 }
      - { label: Climb to the top, after: turnkey_stopped, to: lair }
      - label: Rest against the warm wall (free)
        say: Your feet hurt as the feeling comes back, and then you are asleep.
        do: [{ rest: 100 }]
      - { label: Back to the door, to: castle_door, key: b }

  lair:
    name: The Top of the Pipe
    icon: dragon-head
    description:
      - if: has(live_coal)
        text: A small fire, a large dragon, and a very small dragon trying to eat the fire.
      - if: done(unlock_collar)
        text: The collar lies open on the floor. Frost is creeping over the flagstones towards the egg.
      - if: defeated(ember)
        text: >-
          Ember lies with her chin on the floor. There are three keyholes in the collar, under
          her jaw, and an arrow engraved each way: OFF, and MORE.
      - text: >-
          She fills the room, as a foot fills a shoe. An iron collar holds her head to the mouth
          of the pipe. She is curled as far as it allows round something the size of a bread
          crock, and her sides are not moving at all.
    choices:
      - label: Approach Ember with the keys
        id: face_ember
        once: true
        say: >-
          One eye opens, and sees what you are holding. You begin to explain. But everyone who
          has ever come up those stairs with those keys has begun to explain. She wrenches her
          head round, and the pipe comes out of the wall with it.
        do:
          - fight: ember
          - say: >-
              She tries for one more breath, and there is only smoke.

              "That was all I had," she says. "I was keeping it for the egg. Two more days." Her
              voice is quite small. "I kept your village alive one winter, and they liked it so
              much that they did this. It was never a curse. I only stopped."
      - label: "Turn the keys to OFF, and free her"
        id: unlock_collar
        once: true
        after: face_ember
        say: >-
          It takes both hands. The collar drops, and the scales under it are as white as
          something found beneath a plank. She does not look at the door. She lays her cold
          throat against the egg, and it does no good.

          "I don't suppose," she says, "that any of you remember how it's done?"
      # The other ending is a win too: the hero was sent to get the fires back, and does.
      - label: "Turn the keys to MORE, and have the fires back (ends the story)"
        id: tighten_collar
        once: true
        after: face_ember
        if: not done(unlock_collar)
        do:
          - win: >-
              A quarter turn is enough. The Count's men mend the pipe, and by Sunday she has
              breath again and no way of holding it. There is a dinner for you, with hot gravy.
              The vicar says that the curse is lifted.

              You are never cold again. Now and then, late at night, the little iron door at the
              back of your hearth makes a sound, and you get up and put a chair against it.
      - label: Turn out your pockets
        id: make_fire
        once: true
        after: unlock_collar
        say: >-
          Three steel keys. A final demand. Mrs Oddy's doorstop. Ember looks at the doorstop, and
          then at you, for some time. "That is a flint," she says. "Hit it."

          You remember the goblin's knife. On the fortieth try a spark lands on the words WITHOUT
          FURTHER NOTICE, and stays. "Now breathe on it. Long and low. Not as if you wanted
          something from it."
        do:
          - if: has(ledger)
            then:
              - say: You feed it the mop, and then the Count's ledger, a household at a time. The arrears burn beautifully.
            else:
              - say: You feed it the mop, and then the banisters, a flight at a time.
          - say: >-
              You keep it going for two days. It is the first time that anyone has made a fire
              for her, and she keeps pretending not to hold her claws out to it. On the second
              night the egg knocks, splits, and sneezes.

              Ember picks over the ashes and drops one red coal into your firepot. "I was named
              after these," she says. "It is the part you can give away."
          - gain: { live_coal: 1 }
      - { label: Carry the coal home, after: make_fire, to: village }
      - { label: Back to the stair, to: winding_stair, key: b }

enemies:
  cinder:
    name: Cinder
    icon: burning-embers
    description: Too cold to burn you, but it remembers how. Gathers itself, then bursts.
    art: |2
          .  (   .
         (  . )  )
        .-'o   o'-.
       (  .  ~  .  )
      .:;;:.:;;:.:;;:.
    level: 9
    hp: 58
    stats: { power: 13 }
    attack: smother
    spells: [gather, burst]
    xp: 50
    gold: 0
  turnkey:
    name: Turnkey
    icon: robot-golem
    description: Heavily plated, and as regular as a clock.
    art: |2
            .-----.
        8=--| o o |
           _|_###_|_     _
          | |  _  | |===(_C
          |_| (_) |_|
            |_____|
            _|| ||_
    level: 9
    hp: 120
    stats: { power: 19, armour: 8 }
    attack: spanner
    spells: [ratchet, quarter_turn]
    xp: 150
    gold: 0

  # Her breath is the blow to defend against; her tail and claws punish defending at any other time.
  ember:
    name: Ember
    icon: dragon-head
    boss: true
    description: The Ancient Dragon. Too big to stun or to poison well, but she feels the cold. Defend when she has drawn breath, and at no other time.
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
    say: '"Not this time," says Ember, through her teeth.'
    level: 10
    hp: 420
    stats: { power: 32 }
    takes: { poison: 50, frost: 135 }
    effects: [vast]
    attack: snap
    spells: [draw_breath, breath, tail]
    phases:
      - below: 65
        say: The last bolts tear out of the wall. She could reach the window now. She puts herself between you and the egg.
        spells: [draw_breath, breath, tail, claws]
      - below: 30
        say: Her scales are going grey from the tail up. She is burning what she needs to live on.
        spells: [gasp, breath, claws]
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
    name: Spanner
    icon: spanner
    verb: swings a spanner at
    do: [{ damage: power + 1d6 }]
  ratchet:
    name: Ratchet
    icon: clockwork
    verb: ratchets back its arm
    target: self
    if: round % 3 == 1
    priority: 30
    do: [{ effect: wound_up }]
  quarter_turn:
    name: Quarter Turn
    icon: screw
    verb: tightens
    if: affected(wound_up)
    priority: 100
    do: [{ damage: power * 3 + 2d6 }]

  snap:
    name: Snap
    icon: sharp-lips
    verb: snaps at
    do: [{ damage: power + 1d8 }]
  tail:
    name: Tail Sweep
    icon: spiked-tail
    verb: sweeps her tail under
    cooldown: 3
    priority: 6 + 1d10
    do: [{ damage: power + 1d8, pierce: true }]
  claws:
    name: Claws
    icon: claw-slashes
    verb: rakes
    cooldown: 2
    priority: 6 + 1d10
    do: [{ damage: power + 2d8, pierce: true }]
  draw_breath:
    name: Draw Breath
    icon: wind-hole
    verb: fills her lungs, and her throat begins to glow
    target: self
    if: round % 4 == 2 and not affected(kindled)
    priority: 50
    do: [{ effect: kindled }]
  gasp:
    name: Gasp
    icon: wind-hole
    verb: drags in another breath
    target: self
    if: round % 3 == 0 and not affected(kindled)
    priority: 50
    do: [{ effect: kindled }]
  breath:
    name: Nineteen Days' Fire
    icon: dragon-breath
    verb: breathes nineteen days of fire over
    element: fire
    if: affected(kindled)
    priority: 100
    do: [{ damage: power * 4 + 2d10 }]

effects:
  vast: { name: Vast, icon: dragon-spiral, description: Cannot be stunned., good: true }
  kindled: { name: Breath Drawn, icon: dragon-breath, description: The fire comes next round., turns: 1, good: true }
