# The set piece of Beorggwnis: a second hunt, with the rules of the sett turned. There are twice as
# many beasts, the flues run round the mountain, and one arrow kills. It can be avoided, by the Ash Stair
# in beorggwnis.yaml. Either way ends in a talk with the
# dragon, who trades answers for a false name, and the red itself for the true one.

caves:
  flues:
    name: The Wyrm Road
    intro: >-
      The dragon's young have bored the mountain through. A dead miner lends you his bow, and three
      arrows tipped with Etterfrost ice: one is enough for a wyrm. The flues run right round the
      peak, so that leaving by one side brings you in at the other.


      Brimstone carries as far as musk did. But wyrms like to lie in pairs, and there is little ice to
      be found in a furnace.
    monster: { name: wyrm, plural: wyrms, icon: sea-serpent, hits: 1 }
    gems: [{ name: garnet, icon: cut-diamond }]
    rows: 7
    columns: 7
    wrapping: true
    difficulty: 2
    interconnectivity: 8
    percentage: 20
    words:
      faint: A thread of brimstone. Something turns over, two steps off.
      strong: Brimstone sears your throat. One wyrm is next door, or two are near.
      miss: The ice hisses away on bare rock. No wyrm lies at that distance.
      kill: A crack, like a hot stone in a pail. The flue begins to cool.
      eaten: The floor uncoils. You are blown out of the mountainside in a gout of ash, with nothing.
      carcass: A dead wyrm lies here, turning to pumice.
      bump: You walk into hot rock, and leave some skin on it.
      thief: A spark with fingers snatches something from your bag.
      thief_empty: A spark with fingers looks into your bag, and goes out.
      won: The last wyrm lay under a grating. Gold has dripped through it, and hangs like icicles.

items:
  garnet: { name: Garnet, kind: junk, price: 30, icon: cut-diamond, description: "Grey, but it remembers." }

rooms:
  hoard_edge:
    name: The Edge of the Hoard
    icon: dragon-head
    description:
      - if: done(false_name)
        text: '"Ask, then, Grey Guest. I have had no one to be wiser than for a long time."'
      - text: >-
          He lies with his wings folded over his colour, so that not a gleam gets out. One eye opens,
          as tall as a door. "Who comes in by no door? Give me your name." The miners have
          scratched a warning on the grate: WHAT HE IS GIVEN, HE KEEPS.
    choices:
      - label: Tell him your name
        if: not done(false_name)
        say: >-
          You get as far as the first sound, and feel it start to draw out of you like a thread from a
          hem. You shut your teeth on the rest. "A pity," he says. "I have so few."
      - label: Give him Hedda's name
        if: not done(false_name)
        say: You think of her at the grindstone, not turning when she is called. You do not say it.
      - id: false_name
        label: Say that you are Grey Guest, child of no one
        once: true
        say: He turns it over, and finds nothing in it to keep. Smoke shakes out of him. It is laughter.
      - id: ask_fire
        label: Ask how he may be beaten
        once: true
        after: false_name
        say: >-
          "Forty heroes have crouched behind forty shields, and I sleep on the puddle. I was born cold,
          you know. All this glow I put on, a coat at a time, like any painted thing. I tell you because
          no one ever sees it in time."
      - id: ask_dawn
        label: Ask what the Count wants
        once: true
        after: ask_fire
        say: >-
          "He came once, and sat where you are, outside the sill. He did not ask for the red. He asked
          what a sunrise looked like. He had kept one perfectly, he said, for a hundred years, and then
          one night he went to think of it, and it had worn through.


          "I told him that I come second, after the cold. I have sometimes wished that I had told him more."
        do: [{ gain: { xp: 70 } }]
      - label: Ask what he would take for the red
        if: done(ask_dawn) and not done(sell_name) and not done(win_red)
        do: [{ talk: dragons_price }]
      - { label: Back, key: b, to: beorggwnis }

conversations:
  dragons_price:
    say: >-
      "The name that you would not give me. Then you may have the red without a blow, and a scale for
      luck. You will do very well without it. Only, no one will ever call you by it again. Not even she."
    choices:
      - id: sell_name
        label: Give him your true name, for ever
        once: true
        say: >-
          It comes out like a milk tooth. You feel for the place, and it has already closed. "Oh, that
          is a good one," he says. "That has been called in from a lot of snow. Come round by the door."
        do: [{ move: { player: beorggwnis } }]
      - label: Keep your name, and go round to fight him
        say: >-
          "Then it is teeth," he says, not at all offended. "But not in the bedroom. Go round to the
          front, get your breath, and face me when you are ready." Above you, the furnace door begins to drip.
        do: [{ move: { player: beorggwnis } }]
      - { label: Say that you will think about it, key: b, say: '"Do," he says. "I am not going anywhere."' }
