rules:
  # Getting in
  - id: lintel_key
    on: [search lintel, touch lintel, examine lintel]
    if: inside(dustbin) and iron_key in nowhere
    say: On tiptoe, on a dustbin, you put your fingers through something left by a pigeon and find the key.
    do: [{ move: { iron_key: player } }, { score: 5 }]
  - { on: [search lintel, touch lintel], if: iron_key in nowhere, refuse: You need something to stand on. }
  - { on: push dustbin north, if: at(yard), refuse: It will not go over the step. }

  # The watchman
  - on: take brass_key
    if: here(gadsby) and brass_key in lodge
    refuse: '"Not that one, Harold," says Mr Gadsby. "Not while I''m looking."'
  - after: any
    if: here(gadsby) and overall is not worn and not passed
    say: >-
      "That's Miss Pask's outline," says Mr Gadsby sadly. "Printers only, he said." He walks you to the yard
      as if it were the end of a dance.
    do: [{ move: { player: yard } }]
  - on: [show report gadsby, give report gadsby, show story gadsby]
    refuse: '"I don''t read typing, Harold. If it matters it''ll be in the paper."'
  - id: gadsby_reads
    on: [show bundle gadsby, give bundle gadsby]
    if: not passed
    say: >-
      The headline is two inches high, and even he can read it. He goes on looking long after he must have
      finished. "Our Maureen's in front," he says. Then, "I'll get the door, Miss Pask. I knew you weren't Harold."
    do: [{ set: { passed: true } }, { score: 10 }]
  - on: go south
    if: at(dispatch) and has(bundle) and not passed
    refuse: >-
      Mr Gadsby heard the press, as did most of the parish, and has put his own padlock on the bar. Nothing
      printed is leaving until he has been brought round.

  # Finding things
  - on: search counter
    if: shilling in counter
    say: You sweep underneath with a ruler, and out rolls a shilling.
    do: [{ move_all: { counter: player } }]
  - id: safe_open
    on: set safe to "1711"
    if: safe is locked
    say: The door sighs open. Inside are a bottle-shaped ring of dust and your story.
    do: [{ mark: { safe: open } }, { score: 10 }]
    hints: [The founder's portrait has a label., The first number is in the morgue.]
  - { on: set safe, refuse: The safe keeps its counsel. }
  - id: filed
    on: [search cabinet, open cabinet]
    if: report in nowhere
    say: Not under Bridge, nor Jubilee, nor Surveyor. You find the report under Miscellaneous, Cranks.
    do: [{ move: { report: player } }, { score: 5 }]
  - id: fished
    on: [put magnet sump, use magnet sump, use magnet]
    if: at(pit) and fuse in nowhere
    say: At the third cast something takes. You land the main fuse, and wipe it on the nearest thing, which is you.
    do: [{ move: { fuse: player } }, { score: 5 }]
  - { on: search sump, refuse: It is deeper than your arm is long. }

  # Wilf
  - { on: eat pie, refuse: You could not swallow. Somebody else might. }
  - id: pie_given
    on: give pie wilf
    say: There is a pie, and then there is Wilf, standing up. "What wants doing, miss?"
    do: [{ move: { pie: nowhere } }, { set: { fed: true } }, { score: 5 }]
  - { on: "wilf, any", if: not fed, refuse: '"I would, miss, only I''ve come over hollow."' }
  - { on: "wilf, wait", say: He stops like a clock., do: [{ set: { waiting: true } }] }
  - { on: "wilf, follow", say: '"Right behind you, miss."', do: [{ set: { waiting: false } }] }
  - id: unbolted
    on: ["wilf, enter hatch", "wilf, open process_door", "wilf, unlock process_door"]
    if: process_door is locked
    say: He posts himself through the hatch. Something breaks, a bolt scrapes, and he comes out by the door.
    do: [{ mark: { process_door: open } }, { score: 10 }]
  - { on: enter hatch, refuse: Not since you were twelve. }
  - id: threaded
    on: ["wilf, thread reel", "wilf, thread press"]
    if: at(press_hall) and here(reel) and not webbed
    say: >-
      He takes the end of the paper in his teeth and goes into the press. You follow his progress by ear.
      He emerges at the far end, black, with forty feet of white behind him.
    do: [{ set: { webbed: true } }, { score: 10 }]
  - { on: ["wilf, thread reel", "wilf, thread press"], if: not webbed, refuse: '"Reel has to be at the press first, miss."' }
  - { on: "wilf, any", refuse: '{cycle}"That''s third-year work, miss."{or}He thinks about it until it goes away.{end}' }
  - { on: [thread reel, thread press], refuse: That is a job for somebody who can bend in both directions. }
  - { on: push reel, if: webbed, refuse: It is threaded now. Leave well alone. }
  - { on: [push reel up, push reel down], refuse: It weighs half a ton and does not do stairs. }

  # Setting the page
  - on: put shilling meter
    say: "The shilling drops.{if gas == 2} The burner lights with a cough, and the metal begins to shine.{end}"
    do: [{ move: { it: nowhere } }, { add: { gas: 1 } }]
  - { on: [show report orrin, give report orrin], if: not agreed, say: '"Not in this light. Talk to me."', do: [{ talk: chat }] }
  - { on: give story orrin, if: not agreed, refuse: '"I''ve not said I will."' }
  - { on: give story orrin, if: gas < 3, refuse: '"Cold pot," she says, and nods at the meter.' }
  - id: set_story
    on: give story orrin
    say: >-
      Her hands hardly move. Brass tinkles down the machine like a thaw, and line by line your story turns
      into something that could break a toe. She pulls a proof and holds it out without looking.
    do: [{ move: { story: nowhere, proof: player } }, { set: { typeset: true } }, { score: 10 }]
  - id: literal
    on: [read proof, examine proof, use glass proof]
    if: has(glass)
    say: Letter by letter, then. *The Jubilee Footbridge is now safe.* Now. You go cold to the knees, and ring the w.
    do: [{ set: { spotted: true } }, { score: 5 }]
  - { on: [give proof orrin, show proof orrin], if: not spotted, refuse: '"Has it been *read*? I don''t mean admired."' }
  - on: [give proof orrin, show proof orrin]
    say: >-
      "First in eleven years," she says, "and you'll not mention it." She resets the line and makes up the
      forme on the stone. "That wants tightening before it's lifted. The engraver's had the key."
    do: [{ move: { proof: nowhere, forme: composing } }, { set: { corrected: true } }]
  - id: locked_up
    on: [tighten forme, lock forme, use quoin_key forme]
    if: has(quoin_key) and not tight
    say: A quarter turn each, all the way round, until four thousand bits of metal agree to be one.
    do: [{ set: { tight: true } }, { score: 5 }]
  - { on: [tighten forme, lock forme], if: not tight, refuse: Not with your fingers. }
  - { on: take forme, if: not tight, refuse: '"Lift that slack," says Mrs Orrin, "and you''ll be picking it out of your shoes."' }

  # The plate
  - on: [put forme caster, cast_plate forme, use forme caster]
    if: at(foundry)
    say: You shut the box and lean on the pump. There is a smell like the end of the world, and a plate slides out on to the floor.
    do: [{ move: { forme: nowhere, plate: foundry } }, { set: { cast: true } }]
  - { on: [take plate, touch plate], if: not cooled, refuse: It would take the skin off. It will be an hour cooling by itself. }
  - id: quenched
    on: pour water plate
    if: has(water) and not cooled
    say: The foundry vanishes. When it comes back your hair is straight and the plate is merely warm.
    do: [{ move: { water: nowhere } }, { set: { cooled: true } }, { score: 5 }]
  - id: plate_on
    on: [put plate press, fit plate, fit plate press]
    if: at(press_hall)
    say: It goes round the cylinder like a hand round a cup.
    do: [{ move: { plate: nowhere } }, { set: { plated: true } }, { score: 5 }]

  # The run
  - id: ink_in
    on: pour ink duct
    if: has(ink) and not inked
    say: It leaves the bucket in one slow piece, and lies down along the duct.
    do: [{ move: { ink: nowhere } }, { set: { inked: true } }, { score: 5 }]
  - { on: pour water duct, refuse: The paper has been called wet before. }
  - { on: drink ink, refuse: It is supposed to get into the blood by itself. }
  - on: [pull breaker, push breaker, switch on breaker]
    if: fuse in holder
    say: You hang on the lever until it goes home. The whole building begins to hum.
    do: [{ start: power }]
  - { on: [pull breaker, push breaker, switch on breaker], refuse: It flops over and back. The fuse holder is empty. }
  - { on: take fuse, if: running(power), refuse: Not while it is live. }
  - { on: push button, if: printed, refuse: Once was enough. }
  - { on: push button, if: not running(power), refuse: Click. There is no power. }
  - { on: push button, if: not (plated and inked and webbed), refuse: "Your thumb stops short. The press still has no {if not plated}plate{else if not inked}ink{else}paper{end}." }
  - id: run
    on: push button
    say: >-
      A bell rings. The press turns over once, like a sleeper, and then it gets up and runs. You feel it in
      your fillings. The paper blurs from white to grey, and at the far end the news comes out folded,
      faster than you can be frightened of it.
    do: [{ stop: power }, { set: { printed: true } }, { move: { bundle: press_hall } }, { score: 15 }]
  - on: [give bundle van, put bundle van]
    do:
      - win: >-
          The boots come down off the dashboard. "You're late," says the driver.


          At ten the band goes round by the road, a mile and a half in the rain, with everybody complaining.
          The footbridge stands empty all day, looking perfectly sound, and you begin to think about the
          law of libel. It falls in on the Wednesday, under a swan.

