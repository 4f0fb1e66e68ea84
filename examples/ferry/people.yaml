# Annie and the midwife: conversations of several steps, a second follower, and the timer that ends the night.
things:
  annie:
    kind: person
    name: Annie
    aka: [sister]
    proper: true
    pronoun: she
    in: bedroom
    conversation: bedside
    topics:
      midwife, orrin: '"Mrs Orrin. Over the water and up the hill. She sleeps like a stone, mind."'
      boat, ferry, river: '"You have watched Dad do it a thousand times. Your arms will know."'
    appearance: "{if night == fetching or night == returning}Annie sits on the edge of the bed, breathing carefully.{else}Annie lies back on the pillows.{end}"
    description: "{if night == met}Worn out, and shining.{else}Her hair is stuck to her forehead. She is trying not to frighten you.{end}"
  midwife:
    kind: person
    name: Mrs Orrin
    aka: [midwife, woman]
    proper: true
    pronoun: she
    in: cottage
    follows: night == returning
    conversation: who
    description: Small and square, with a grey plait and a black bag.
  baby:
    aka: [niece, girl, child]
    pronoun: she
    traits: [scenery, character]
    description: Red, creased and perfect. She has a grip like an oarsman.
    greeting: You tell her who you are. She yawns.
    replies: { "take, kiss, touch": She weighs less than the kettle. You give her back very slowly. }

conversations:
  bedside:
    say: '{first}"There you are," Annie says. "Now, don''t fuss."{or}She holds on to the bed and waits.{end}'
    choices:
      - label: Ask how she is
        id: pains
        say: '"The pains are ten minutes apart. Tell Mrs Orrin that. Ten minutes. She will ask."'
        to: bedside
        hints: [Talk to Annie before you go.]
      - label: Ask what you will need
        say: >-
          "The oars, the key, and threepence for the wharf. And the dog, if he'll leave the churchyard. Read Dad's
          book before you go."
        to: bedside
      - label: Say that you have never crossed alone
        once: true
        id: alone
        say: '"I''ve never done this either," she says. "We''ll both find out."'
        to: bedside
      - { label: Say that you will be quick, say: '"Be careful first," she says. "Then be quick."' }
  who:
    say: '{first}Mrs Orrin holds up her candle. "You''re the ferryman''s youngest. Who is it for?"{or}"From the beginning, then. Who is it for?"{end}'
    choices:
      - { label: Say that it is Annie, say: '"She''s early," says Mrs Orrin.', to: how_long }
      - { label: Get your breath back, say: '"Take a moment. Only one."' }
  how_long:
    say: '"How far apart are the pains?"'
    choices:
      - { label: Say an hour, say: '"Nobody crosses a river at night for an hour. Think."', to: how_long }
      - { label: Say ten minutes, say: She begins putting on her boots., to: rower }
      - { label: Say two minutes, say: '"Then it would be born by now. What did she tell you?"', to: how_long }
  rower:
    say: >-
      {first}With one boot on, she stops. "I can't swim," she says. "I never went on that water with anyone but your
      father. Can you get me over?"{or}"Can you get me over?"{end}
    choices:
      - label: Say that there is nothing to it
        once: true
        id: boast
        say: '"He never said that, in thirty years. Try again."'
        to: rower
      - label: Say that you were frightened all the way
        say: >-
          "So was he, in fog," she says. "He told me it was what kept him careful." She pulls on the other boot and
          picks up her bag. "Come along, ferryman."
        do: { set: { night: returning } }
        hints: [Tell her the truth.]

timers:
  labour:
    turns: 4
    at:
      3: [{ if: at(kitchen), then: [{ say: "Feet cross the boards overhead, and cross back." }] }]
      2: [{ if: at(kitchen), then: [{ say: "The hours go by. Moss walks round the kitchen, smelling everything once." }] }]
      1: [{ say: It has gone very quiet. }]
      0:
        - say: Then comes a thin, furious cry. "You can come up," calls Mrs Orrin.
        - set: { night: born }
        - move: { baby: bedroom }

rules:
  - { on: talk to midwife, if: night == returning, refuse: '"Less talk," she says, not unkindly.' }
  - { on: talk to midwife, if: night != fetching, refuse: '"Both well," she says. "You can row me back after breakfast."' }
  - { on: talk to annie, if: night == met, refuse: '"Go and put it in the book," she says. "He would have."' }
  - after: go south
    if: at(slack) and night == returning
    say: Mrs Orrin sits in the stern with her bag on her knees and her eyes shut.
  - after: any
    if: at(bedroom) and night == returning
    say: >-
      "You took the boat out," Annie says, and starts to cry. Mrs Orrin is already rolling her sleeves. "Downstairs,"
      she tells you. "And the dog."
    do:
      - set: { night: waiting }
      - move: { moss: kitchen }
      - move: { player: kitchen }
      - start: labour
  - after: any
    if: at(bedroom) and night == born
    say: >-
      There is a baby in the crook of Annie's arm. "It's a girl," she says. Moss rests his chin on the quilt and looks
      and looks.


      "Have you put it in the book?" she asks. "It isn't a crossing till it's in the book."
    do: { set: { night: met } }
