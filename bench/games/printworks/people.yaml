things:
  gadsby:
    name: Mr Gadsby
    aka: [watchman]
    proper: true
    pronoun: he
    route: [passage, front_office, passage, dispatch, lodge, dispatch]
    every: 2
    description: Sixty-eight, and too vain for spectacles. He knows the staff by their outlines.
    greeting: '"Evening, Harold," he says, to the overall.'
    topics:
      maureen, granddaughter, girl: '"Front rank, tomorrow. First over."'
      crale, alderman: '"Went down the pit at six in his good suit. Came up wiping his hands."'
      bridge, footbridge: '"Lovely job. You would hardly think there was enough of it."'
  wilf:
    name: Wilf
    aka: [boy, apprentice]
    proper: true
    pronoun: he
    in: reel_store
    follows: fed and not waiting
    appearance: "{if fed}Wilf stands by, wiping his mouth.{else}Wilf, the apprentice, is lying on a heap of waste. Nobody told him to go home, so he hasn't.{end}"
    description: Fifteen, and built like a folding rule.
    greeting: '{if fed}"Just say, miss. *Wilf, do this*. It''s what I''m used to."{else}"I''ve had nothing since dinner, miss," he says faintly.{end}'
    topics:
      press, web, paper: '"Get a reel up to her and I can thread it. It''s only crawling."'
      hatch: '"I''ve been through it for a bet."'
      food, supper: '"Anything, miss. I''ve been looking at the paste."'
  orrin:
    name: Mrs Orrin
    aka: [operator, woman]
    proper: true
    pronoun: she
    in: composing
    appearance: Mrs Orrin sits at the keyboard in her hat, knitting.
    description: She took over the Linotype in 1940, for the duration, and has not been told of what.
    conversation: chat
conversations:
  chat:
    say: '{first}"You''re sacked," says Mrs Orrin, counting stitches. "Mind the wool."{or}The needles tick.{end}'
    choices:
      - { label: Ask why she is still here, id: why, once: true, say: '"I haven''t slept at night for eighteen years. I''m not starting for him."', to: chat }
      - { label: Ask her to set the story, id: asked, once: true, say: '"On your say-so? You had the Mayoress in *puce*, and it was *plum*. Show me it in the surveyor''s own words. Nothing gets thrown away here, it only gets filed."', to: chat }
      - label: Read her the surveyor's report
        after: asked
        if: has(report) and not agreed
        say: She hears you to the end of the page. Somewhere about the middle, the needles stop.
        to: pension
      - { label: Ask what she needs, if: agreed and not typeset, say: '"Copy, and gas."', to: chat }
      - { label: Leave her to it }
  pension:
    say: '"I''ve two years to my pension," she says. "Tell me why I should."'
    choices:
      - { label: Speak of the freedom of the press, say: '"It''s never been free. It''s threepence."', to: pension }
      - { label: Promise that nobody will know, say: '"Anyone would know my spacing."', to: pension }
      - label: Ask who the knitting is for
        say: >-
          It is a small white cardigan, and wants only a cuff. She looks at it for some time. "For the
          procession," she says, and takes off her hat. "Copy, and three shillings for the gas."
        do: [{ set: { agreed: true } }]
