# SLIP: the conductor lends the pass key only in act two, but act three relocks the berths, so a screwdriver not yet taken from the Colonel's berth is lost.
format: 1
title: The Sleeper to Varnhollow
author: A. Tester
intro: >-
  **Act One: The Empty Case.**


  You insure jewels for a living, and were hoping to sleep. But at ten past midnight the Dowager Ostrava-Lisle
  opened her jewel case and screamed, and the Winter Star is insured with you.
goal:
  - { if: act == one, text: "Find out how the thief got in, and show the conductor." }
  - { if: act == two, text: "Find who was drugging the Dowager, and who has a second name. Then report to the conductor." }
  - { text: Find the Winter Star and confront the thief before witnesses. }
start: own_berth
player:
  description: "{if as_steward}A steward, to anyone who looks at jackets.{else if as_fireman}A fireman, if a clean one.{else}A person in insurance.{end}"

vars:
  act: { start: one, one_of: [one, two, three] }
  doctor_talked: false
  singer_talked: false
  colonel_talked: false
  fireman_talked: false

verbs:
  accuse: [accuse, arrest, denounce]
  borrow: [borrow]
  return: [return, give back]

conditions:
  as_steward: jacket is worn
  as_fireman: overalls is worn and cap is worn
  owes_key: pass_key not in conductor or van_key not in guard

kinds:
  clue: { aka: [evidence] }
  suspect: { traits: [character] }

regions:
  train: [corridor_a1, corridor_a2, corridor_b1, corridor_b2, dining, lounge, observation]

rooms:
  footplate:
    name: Footplate
    description: Noise, fire, and snow going by sideways. The tender is south.
    exits: { south: tender }
  tender:
    name: Tender
    description: A plank runs over the coal, north to the engine and south to the van. There is a water hatch underfoot.
    exits: { north: footplate, south: mail_van }
  mail_van:
    name: Mail Van
    description: Sacks sway on their hooks. A hatch leads north to the tender, and the baggage is south.
    scenery: { "sacks, hooks": Other people's news. }
    exits:
      north: { to: tender, if: as_fireman and act == three, else: '"Engine crew only, and not before the summit," calls the sorter from behind his sacks.' }
      south: baggage
  baggage:
    name: Baggage Van
    description: Trunks to the roof, and a crated harp. The mail is north and the guard south.
    scenery: { "harp, crate": It hums at every rail joint. }
    exits: { north: mail_van, south: { to: guards_van, door: van_door } }
  guards_van:
    name: Guard's Compartment
    description: A brake wheel, a stove and a stool. The van door is north, and the first sleeping car south.
    exits: { north: { to: baggage, door: van_door }, south: corridor_a1 }
  corridor_a1:
    name: Car A, Front
    description: Blue night lamps. Berth 1, the Dowager's, is west, and a washroom east. The corridor runs north and south.
    exits: { north: guards_van, south: corridor_a2, west: dowager_berth, east: washroom }
  dowager_berth:
    name: The Dowager's Berth
    description: Lavender and outrage. The corridor is east, and a dressing room south.
    exits: { east: corridor_a1, south: dressing_room }
  dressing_room:
    name: Dressing Room
    description: Eleven hatboxes, and a ventilator low in the partition. The berth is north.
    scenery: { "hatboxes, hats": All hats. }
    exits: { north: dowager_berth }
  washroom:
    name: Washroom
    description: A folding basin and a wicker bin. The corridor is west.
    exits: { west: corridor_a1 }
  corridor_a2:
    name: Car A, Rear
    description: Berth 2, the Colonel's, is west. Your own is east. The corridor runs north and south.
    exits: { north: corridor_a1, south: vestibule, east: own_berth, west: { to: colonel_berth, door: colonel_door } }
  own_berth:
    name: Your Berth
    description: The bed is turned down, reproachfully. The corridor is west.
    exits: { west: corridor_a2 }
  colonel_berth:
    name: The Colonel's Berth
    description: Everything is folded square. The corridor is east.
    exits: { east: { to: corridor_a2, door: colonel_door } }
  vestibule:
    name: Vestibule
    description: The plates grind between cars A, north, and B, south. The conductor's office is east and a linen cupboard west.
    exits: { north: corridor_a2, south: corridor_b1, east: office, west: { to: linen, door: linen_door } }
  office:
    name: Conductor's Office
    description: A desk the size of a tray, under a timetable. The vestibule is west.
    scenery:
      timetable: "In the margin he has noted his passengers' habits: the doctor paces between his berth and dinner, the singer between lounge and balcony, the Colonel between bar and bed."
    exits: { west: vestibule }
  linen:
    name: Linen Cupboard
    description: Warm, and full of sheets. The way out is east.
    exits: { east: { to: vestibule, door: linen_door } }
  corridor_b1:
    name: Car B, Front
    description: Berth 5, the doctor's, is west. The corridor runs north and south.
    exits: { north: vestibule, south: corridor_b2, west: { to: doctor_berth, door: doctor_door } }
  doctor_berth:
    name: The Doctor's Berth
    description: It smells of cloves. The corridor is east.
    exits: { east: { to: corridor_b1, door: doctor_door } }
  corridor_b2:
    name: Car B, Rear
    description: Berth 6, the singer's, stands open to the west. The dining car is south.
    exits: { north: corridor_b1, south: dining, west: singer_berth }
  singer_berth:
    name: The Singer's Berth
    description: A bomb has gone off in a dress shop. The corridor is east.
    exits: { east: corridor_b2 }
  dining:
    name: Dining Car
    description: The glasses chime on the white tables. The galley is east, the sleepers north, the lounge south.
    exits:
      north: corridor_b2
      south: lounge
      east: { to: galley, if: as_steward, else: '"Staff only!" roars someone with a ladle.' }
  galley:
    name: Galley
    description: Six feet of copper and bad temper. The dining car is west, and the crew's bunks south.
    exits: { west: dining, south: bunks }
  bunks:
    name: Crew Bunks
    description: Three shelves for sleeping on, and a locker. The galley is north.
    exits: { north: galley }
  lounge:
    name: Lounge Car
    description: Armchairs, ashtrays and a bolted-down piano. Dinner is north and the view is south.
    scenery: { "piano": Flat since the frontier. }
    exits: { north: dining, south: observation }
  observation:
    name: Observation Car
    description: Windows on three sides, all black. The lounge is north and the balcony south.
    exits: { north: lounge, south: balcony }
  balcony:
    name: Rear Balcony
    description: The rails pour away into the snow. The warmth is north.
    exits: { north: observation }

things:
  card: { name: business card, in: player, description: Provident and Alpine Assurance. }
  bed: { in: own_berth, traits: [scenery, enterable], description: Later. }
  colonel_door: { name: Colonel's door, traits: [locked], key: pass_key }
  doctor_door: { name: doctor's door, traits: [locked], key: pass_key }
  linen_door: { name: cupboard door, traits: [locked], key: pass_key }
  van_door: { name: van door, traits: [locked], key: van_key }
  pass_key: { name: pass key, in: conductor, description: "Square brass, tagged RETURN TO CONDUCTOR." }
  van_key: { name: van key, in: guard, description: "Iron, on a loop of red tape." }
  jacket: { name: steward's jacket, in: linen, traits: [wearable], description: "White, with the company's buttons." }
  overalls: { plural: true, in: locker, traits: [wearable], description: They could stand up alone. }
  cap: { name: greasy cap, in: mail_van, traits: [wearable], description: A fireman's. }
  locker: { in: bunks, traits: [scenery, container, openable] }
  jewel_case: { in: dowager_berth, traits: [fixed], description: A star-shaped dent in velvet. The lock was not forced. }
  ventilator: { aka: [grille], in: dressing_room, traits: [scenery], description: "The screws are bright, and something is caught behind it." }
  bin: { name: wicker bin, in: washroom, traits: [scenery, container] }
  bag: { name: medical bag, in: doctor_berth, traits: [fixed, container, openable] }
  trunk: { name: Colonel's trunk, aka: [trunks], in: baggage, traits: [fixed, container, openable] }
  hatch: { name: water hatch, in: tender, traits: [scenery], description: It covers the tank. }
  flask: { name: flask of coffee, in: galley, description: Strong enough to pull the train. }
  hook: { name: fire iron, aka: [poker], in: fireman, description: Hooked at the end. }
  thread: { kind: clue, name: scarlet thread, description: From a mess jacket or an evening gown. }
  phial: { kind: clue, name: empty phial, in: bin, description: '"Ten drops for sleep." There were two hundred.' }
  ledger: { kind: clue, name: prescription book, in: bag, description: The last page has been torn and pasted back. }
  cup: { kind: clue, name: cocoa cup, in: galley, description: "Marked Berth 1, with a bitter crust." }
  ticket: { kind: clue, name: pawn ticket, in: singer_berth, description: "One scarlet gown, pledged a week ago." }
  screwdriver: { kind: clue, in: colonel_berth, description: Not army issue. }
  playbill: { kind: clue, in: trunk, description: '"Limber Jack Tolliver, the Man Who Goes Through Keyholes." The moustache is the same.' }
  star: { kind: clue, name: Winter Star, article: the, aka: [diamond, jewel], description: Forty carats of premium. }
  dowager:
    name: Dowager
    article: the
    pronoun: she
    in: dowager_berth
    greeting: '"I had my cocoa and slept like a stone. I *never* sleep."'
    topics:
      star, diamond: '"It was my third husband''s only good idea."'
      door: '"Bolted. From inside."'
  conductor:
    pronoun: he
    in: office
    conversation: office_talk
    description: Thirty years without an incident.
  guard:
    pronoun: she
    in: guards_van
    greeting: '"Nobody goes in my van without the conductor''s say-so."'
    topics:
      colonel: '"Came through at half eleven to see to his trunk. Came back with a wet sleeve."'
  cook: { pronoun: he, in: galley, greeting: '"You are new. Be new somewhere else."' }
  fireman:
    pronoun: he
    in: footplate
    greeting: '"You my relief? No? Got any coffee, then?"'
  doctor:
    kind: suspect
    name: Dr Quillon
    aka: [doctor]
    proper: true
    pronoun: he
    route: [corridor_b1, corridor_b2, dining, dining, corridor_b2]
    every: 2
    greeting: '"I never discuss patients."'
  singer:
    kind: suspect
    name: Mirelle Dace
    aka: [singer]
    proper: true
    pronoun: she
    route: [lounge, observation, balcony, observation]
    every: 3
    greeting: '"If it is about the diamond, darling, I only wish I had."'
  colonel:
    kind: suspect
    name: Colonel Brack
    proper: true
    pronoun: he
    route: [lounge, dining, corridor_b2, corridor_b1, vestibule, corridor_a2, vestibule, corridor_b1, corridor_b2, dining]
    every: 2
    description: A remarkably narrow man in a scarlet mess jacket.
    greeting: '"Shocking business. Foreigners, I expect."'

conversations:
  office_talk:
    say: '{first}"Quietly, I beg you," says the conductor.{or}"Yes?"{end}'
    choices:
      - label: Borrow the pass key
        if: pass_key in conductor and act == two
        else: Not without evidence of a crime.
        say: '"I must have it back, you understand."'
        do: { move: { pass_key: player } }
      - label: Report on the case
        if: act == two and doctor_talked and singer_talked and colonel_talked
        to: report
      - { label: Ask about the passengers, say: '"A doctor, a singer and a colonel. None of them has been to bed."', to: office_talk }
      - { label: Leave him, say: He goes back to worrying. }
  report:
    say: '"Then it is the Colonel. But I can do nothing without the stone.{if owes_key} And there are keys out. They must be back for the summit inspection.{end}"'
    choices:
      - label: Promise to find it
        if: not owes_key
        say: "The train labours over the summit, and the staff go round locking up.\n\n**Act Three: The Wet Sleeve.**"
        do:
          - set: { act: three }
          - mark: { van_door: locked, doctor_door: locked, colonel_door: locked }
      - { label: Come back later }

rules:
  - { on: [search ventilator, open ventilator], if: thread in nowhere, say: You tease out a scarlet thread., do: { move: { thread: player } } }
  - on: [show thread conductor, give thread conductor]
    if: act == one
    say: "\"Through the *ventilator*? Then it is someone aboard. Ask me for what you need.\"\n\n**Act Two: Three Who Did Not Sleep.**"
    do: { set: { act: two } }
  - { on: [give pass_key conductor, return pass_key], if: here(conductor), say: He hangs it on his chain., do: { move: { pass_key: conductor } } }
  - { on: [ask guard about "key", show card guard], if: van_key in guard and act != one, say: '"Bring it back."', do: { move: { van_key: player } } }
  - { on: [give van_key guard, return van_key], if: here(guard), say: She counts it., do: { move: { van_key: guard } } }
  - { on: return *, refuse: Its owner is not here. }
  - { on: go west, if: at(corridor_b1) and here(doctor) and not as_steward, refuse: '"That is my berth," says Dr Quillon.' }
  - { on: go west, if: at(corridor_a2) and here(colonel), refuse: '"Wrong door," says the Colonel, softly.' }
  - { on: wear jacket, if: overalls is worn, refuse: Not over the overalls. }
  - { on: wear overalls, if: jacket is worn, refuse: Not over the jacket. }
  - { on: remove jacket, if: at(galley) or at(bunks), refuse: The cook would have you in the stock. }
  - { on: [remove overalls, remove cap], if: at(tender) or at(footplate), refuse: Not in this wind. }
  - { on: [show * doctor, show * singer, show * colonel], if: as_steward or as_fireman, refuse: Passengers do not see staff. You would do better as yourself. }
  - on: [show phial doctor, show ledger doctor, show cup doctor]
    if: has(phial) and has(ledger) and has(cup)
    say: 'You lay out phial, book and cup. He sags. "I sold it to the Colonel. For his old wound, he said."'
    do: { set: { doctor_talked: true } }
  - { on: show clue doctor, refuse: '"One thing proves nothing. Show me what was taken, where it came from, and what it went into."' }
  - on: [show ticket singer, show thread singer]
    if: has(ticket) and has(thread)
    say: '"So you know my only red dress is in pawn. Look in that soldier''s trunk, darling. I was on a bill with him once."'
    do: { set: { singer_talked: true } }
  - on: show playbill colonel
    if: singer_talked and not colonel_talked
    say: '"A cousin," he says, but one shoulder has slid out of its socket from pure nerves.'
    do: { set: { colonel_talked: true } }
  - on: give flask fireman
    say: '"Bless you. Some toff was at my water hatch at the last halt. Here, have a fish with this."'
    do: [{ move: { flask: nowhere, hook: player } }, { set: { fireman_talked: true } }]
  - { on: drink flask, refuse: You are quite awake enough. }
  - on: [open hatch, search hatch, use hook hatch]
    if: has(hook) and star in nowhere
    say: The iron brings up a string, a sock, and in the sock the Winter Star.
    do: { move: { star: player } }
  - { on: [open hatch, search hatch], refuse: "Black water, deeper than your arm." }
  - { on: [give star dowager, show star dowager], refuse: '"Keep it until you have the wretch."' }
  - on: [accuse colonel, show star colonel]
    if: has(star) and has(screwdriver) and not as_steward and not as_fireman and (here(doctor) or here(singer))
    do: { win: "He looks at the stone, the screwdriver and the witness, and then at the window. But it opens only four inches, and he needs five. You are in bed by Varnhollow." }
  - { on: [accuse colonel, show star colonel], refuse: "You need the stone, the tool he used, your own clothes, and another passenger to hear it." }
  - { on: accuse *, refuse: Your firm would be sued. }
