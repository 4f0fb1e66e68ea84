# An example of a living world. Each included file opens with the features that it shows.
format: 1
title: The Night Ferry
ifid: 0F604866-249B-4D65-923C-6E967B8037A5
release: 1
tagline: Fetch the midwife from over the river.
blurb: >-
  The bridge is down, your sister's baby is coming, and the midwife lives over the river. Nobody has rowed the
  ferry since your father died. His dog still knows the way.
about: >-
  A short story with ten puzzles. You cannot lose, and the baby will wait for you. Look at things, and TALK TO
  people. A dog who trusts you will take orders, such as MOSS, SIT. Heavy things can be pushed from place to
  place, as in PUSH CRATE SOUTH. Type HINT if you are stuck.
intro: >-
  The floods took the bridge in November. Now it is January, and past midnight, and your sister Annie has woken
  you by knocking on the wall. The baby is three weeks early. Her husband is at sea.


  There is one midwife, and she lives over the river. There is one boat, and it has lain on its chain since your
  father died.
goal:
  - { if: night == met, text: Write the crossing in the ferry book. }
  - { if: night == born, text: Go up to Annie. }
  - { if: night == waiting, text: Wait. }
  - { if: night == returning, text: Bring Mrs Orrin home to Annie. }
  - { if: done(pains), text: Take the ferry over the river and fetch Mrs Orrin. }
  - { text: "Talk to Annie, and then fetch the midwife." }
start: bedroom
player:
  description: Sixteen, with your boots on the right feet and your nightshirt tucked in.
include: [home.yaml, village.yaml, river.yaml, town.yaml, moss.yaml, people.yaml]

vars:
  night: { start: fetching, one_of: [fetching, returning, waiting, born, met] }
  friends: false # Moss has left the grave
  hot: false # the water in the kettle
  thawed: false # the padlock
  unchained: false # the boat
  sounded: false # the way over through the fog is known
  homeward: false # and so is the way back
  paid: false # the toll
  woken: false # Mrs Orrin

regions:
  house: [kitchen, bedroom]
  afloat: [shallows, reeds, midstream, slack]
  waterway: [slip, shallows, reeds, eyot, midstream, slack, stairs]
  beat: [quay, timber_yard, coal_yard, crane_corner]

kinds:
  coin: { aka: [money, coins, pence, threepence], description: Brown and thin. It has been over the river many times. }
  person:
    traits: [character]
    replies:
      attack, push: You were not brought up to that.

verbs:
  pat: [pat, pet, stroke]
  go: [row]
  launch: [launch, cast off]
  boil: [boil, heat, warm]
  thaw: [thaw, melt]
  call: [call, whistle, whistle for, whistle to]
  write: [write, write in, sign]
  fetch: [fetch, bring]
  bark: [bark, speak]
  home: [home, go home, find home, take us home]
  heel: [heel, come, come here, follow me]

messages:
  no_exit: "{if at(afloat)}There is only the current that way.{else}There is no way through there.{end}"
  followed: "{if at(afloat)}{it} rides with you.{else}{it} comes with you.{end}"
  sing: You manage a verse of the one your father rowed to.
  call: Nobody answers.
  sleep: Not tonight.
  did_fill: You fill the {it}.
  swim: The cold would have you in a minute.

rules:
  - on: write book
    if: night == met
    hints: [Annie asked you to put it in the book., The book is in the kitchen. WRITE IN BOOK.]
    do:
      - win: >-
          You turn past your father's last page and rule a new one, the way he did. Moss has got under the table,
          into his old place, and laid his chin on your boot.


          *January 9th. Fog. Went over, one and the dog. Came back, two and the dog.*


          Upstairs there is a small, cross cry, and Annie laughing. You lick the pencil and add a line.


          *Arrived, one. No charge.*


          It is getting light. Across the water, someone is calling for the ferry. You go and get the oars.
  - { on: write book, refuse: A crossing goes in the book when everyone is safe indoors. That was his rule. }
