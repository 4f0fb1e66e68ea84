# The dog: following on a condition, orders, varying text and secret rules.
things:
  moss:
    name: Moss
    aka: [dog, collie, nose]
    proper: true
    pronoun: he
    in: churchyard
    appearance: "{if friends}Moss looks at the grave, and then at you.{else}His dog, Moss, lies on the grass beside it.{end}"
    traits: [character]
    follows: friends and (homeward or not at(house))
    description:
      - if: not friends
        text: >-
          Your father's collie. He has lain here since October, and eats only what is brought to him. He used to
          follow that blue coat everywhere.
      - text: Thin, grey in the muzzle, and attending to you. He knows FETCH and SPEAK, and one or two words more.
    greeting: "{if friends}His tail thumps.{else}One ear moves. Yours is not the voice he is waiting for.{end}"

rules:
  - on: ["moss, heel", call, call moss, pat moss, talk to moss, show coat moss, give coat moss]
    if: not friends and has(coat) and here(moss)
    say: >-
      Moss lifts his head. He gets up stiffly, pushes his nose into the coat, and stands there a long time,
      breathing. Then he looks up and sees that it is you.


      "I know," you say. "But I've got to take the boat out."


      He shakes himself, and comes to your heel.
    do: { set: { friends: true } }
    hints: [Moss is waiting for your father. Something in the kitchen still smells of him., Bring the coat and pat him.]
  - on: ["moss, any", call moss, pat moss]
    secret: true
    if: not friends
    refuse: Moss keeps his chin on his paws. You do not smell like the one he is waiting for.
  - { on: pat moss, say: "{cycle}He leans on your leg.{or}His ears are cold. You warm them.{end}" }

  - on: ["moss, fetch key", "moss, take key", "moss, fetch"]
    if: at(boathouse) and key is scenery
    say: Moss goes under the workbench on his elbows. He backs out with the key, and puts it in your hand.
    do: [{ unmark: { key: [scenery, fixed] } }, { move: { key: player } }]
    hints: [A dog could get under that workbench., "MOSS, FETCH KEY."]

  - on: "moss, bark"
    if: at(midstream) and not sounded
    say: Moss barks once. You count two, and the bark comes back, flat and clear, from due east.
    do: { set: { sounded: true } }
    hints: [The ferry book says what your father did in fog., "MOSS, SPEAK."]
  - on: "moss, bark"
    secret: true
    if: at(garden) and not woken
    say: Moss barks until the window lights. "I know that dog," says a voice, and the bolt is drawn.
    do: { set: { woken: true } }
  - { on: "moss, bark", say: "Moss barks once, and looks to see if that was right." }

  - on: "moss, home"
    secret: true
    if: at(midstream) and night == returning and not homeward
    say: >-
      Moss does not move. He has not been in the house since October, and you wonder where he thinks home is now.


      Then he puts his feet up on the bow, and his nose swings round and holds steady. You bring the boat after it
      until it points west.
    do: { set: { homeward: true } }
    hints: [Your father once lost the lamp too. It is in the ferry book., "MOSS, HOME."]
  - { on: "moss, home", secret: true, refuse: "{if homeward}He has not forgotten.{else}He looks at you. It is not time for that yet.{end}" }
  - { on: "moss, sit", secret: true, say: "He sits, with one eye on your feet." }
  - { on: ["moss, fetch", "moss, fetch *"], secret: true, refuse: "He casts about, but there is nothing here that he can bring." }
  - { on: ["moss, enter", "moss, enter boat"], secret: true, refuse: He knows the drill. He will be aboard when the boat leaves. }
  - { on: ["moss, heel", call moss], secret: true, say: He is there already. }
  - { on: "moss, any", refuse: "{random}He tilts his head.{or}He wags, willing but lost.{or}That is not one of his words.{end}" }

  - after: any
    id: doorstep
    once: true
    if: at(kitchen) and friends and not homeward
    say: Moss stops at the doorstep. He will not come in.
