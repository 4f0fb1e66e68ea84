format: 1
title: That'll Do
intro: The brass band struck up, your five sheep went over the wall, and Fly went under something. The judge has not stopped his watch.
goal: "Pen all five sheep and shut the pen gate. Penned so far: {count(sheep, pen)}."
start: field
vars: { friends: false, heel: true, driving: { one_of: [none, d_maud, d_bess, d_nettle, d_tup] } }
verbs: { whistle: [whistle], heel: [heel] }
regions:
  low: [lane, meadow, ford, intake]
  high: [fellfoot, bracken, tarn, ridge, cairn]
  wood: [copse, glade]
conditions:
  working: friends and here(fly)
rooms:
  field: { name: Trial Field, description: "The pen is north, the tea tent west, the lane east.", exits: { north: { to: pen, door: pen_gate }, west: tent, east: lane } }
  pen: { name: Pen, description: Four hurdles and a lot of expectation., exits: { south: { to: field, door: pen_gate } } }
  tent: { name: Tea Tent, description: Steam and wet tweed. The field is east., exits: { east: field } }
  lane: { name: Lane, description: "The field is west, the farm south, a meadow east, the intake north.", exits: { west: field, south: yard, east: meadow, north: intake } }
  yard: { name: Farmyard, description: The barn is east and the lane north., exits: { north: lane, east: barn } }
  barn: { name: Barn, description: A ladder goes up. The yard is west., exits: { west: yard, up: loft } }
  loft: { name: Hayloft, description: Dust and swallows., exits: { down: barn } }
  meadow: { name: Meadow, description: The lane is west and a ford north., exits: { west: lane, north: ford } }
  ford: { name: Ford, description: "A wicket leads east to the copse. The intake is west, the meadow south.", exits: { south: meadow, west: intake, east: { to: copse, door: wicket } } }
  copse: { name: Copse, description: Hazels. A glade is east and the wicket west., exits: { west: { to: ford, door: wicket }, east: glade } }
  glade: { name: Glade, description: Nibbled bluebells. The copse is west., exits: { west: copse } }
  intake: { name: Intake, description: "The fell gate is north, the ford east, the lane south.", exits: { south: lane, east: ford, north: { to: fellfoot, door: fell_gate } } }
  fellfoot: { name: Fell Foot, description: "Bracken lies north, a tarn east, the gate south.", exits: { south: { to: intake, door: fell_gate }, north: bracken, east: tarn } }
  bracken: { name: Bracken, description: "The ridge is east, a quarry west, the fell foot south.", exits: { south: fellfoot, east: ridge, west: quarry } }
  tarn: { name: Tarn, description: Black water. Paths go west and north., exits: { west: fellfoot, north: ridge } }
  ridge: { name: Ridge, description: "Wind. Paths go west, south and up.", exits: { west: bracken, south: tarn, up: cairn } }
  cairn: { name: Cairn, description: From here the judge looks quite small., exits: { down: ridge } }
  quarry: { name: Quarry, description: A flooded pit with a ledge above it. The way out is east., exits: { east: bracken } }
kinds:
  sheep: { traits: [character], aka: [sheep] }
things:
  pen_gate: { traits: [open, openable] }
  wicket: { traits: [openable], aka: [gate] }
  fell_gate: { traits: [locked], key: padlock_key }
  padlock_key: { in: judge }
  judge:
    in: field
    pronoun: he
    greeting: '"I cannot discuss keys, or anything else, without my tea."'
    topics:
      sheep: '"Say FLY, FETCH and the name, and bring them here one at a time. Dolly only follows food, and the tup needs a crook."'
      dog, fly: '"Made for the farmyard. Partial to sausage, I hear."'
  tea: { in: tent, name: mug of tea }
  sausage: { in: tent }
  cart: { in: yard, traits: [fixed], description: Two eyes shine underneath. }
  fly: { name: Fly, proper: true, aka: [dog], pronoun: she, traits: [character], follows: friends and heel, description: "She knows FETCH, STAY and HEEL." }
  crook: { in: barn }
  hay: { in: loft, traits: [fixed], article: some, description: Something is buried in it. }
  bucket: { name: bucket of nuts }
  maud: { kind: sheep, name: Maud, proper: true, in: meadow, wanders: low, follows: driving == d_maud and working }
  bess: { kind: sheep, name: Bess, proper: true, in: tarn, wanders: high, follows: driving == d_bess and working }
  nettle: { kind: sheep, name: Nettle, proper: true, in: ridge, wanders: high, follows: driving == d_nettle and working, description: She has a bolter's eye. }
  dolly: { kind: sheep, name: Dolly, proper: true, in: glade, wanders: wood, every: 2, follows: has(bucket), description: "Bottle-reared, and no respecter of dogs." }
  tup: { kind: sheep, aka: [ram], in: cairn, wanders: high, every: 2, follows: driving == d_tup and working, description: Mostly horns. }
rules:
  - { on: give tea judge, say: He sips and produces the fell gate key., do: { move: { tea: nowhere, padlock_key: player } } }
  - on: [give sausage cart, put sausage under cart, wave sausage, drop sausage]
    if: at(yard) and not friends
    say: A nose comes out from under the cart, then the rest of Fly.
    do: [{ move: { sausage: nowhere, fly: here } }, { set: { friends: true } }]
  - { on: search cart, if: not friends, say: Fly is under there. It will take a bribe. }
  - { on: search hay, if: bucket in nowhere, say: A bucket of sheep nuts., do: { move: { bucket: here } } }
  - { on: "fly, stay", say: She drops flat., do: { set: { heel: false, driving: none } } }
  - { on: "fly, heel", say: She falls in., do: { set: { heel: true } } }
  - { on: whistle, if: friends, say: Fly streaks to your side., do: [{ move: { fly: here } }, { set: { heel: true } }] }
  - { on: "fly, fetch sheep", if: it in pen, refuse: Leave well alone. }
  - { on: "fly, fetch dolly", say: Dolly treads on her. }
  - { on: "fly, fetch maud", say: Fly gets behind Maud. Lead on., do: { set: { driving: d_maud, heel: true } } }
  - { on: "fly, fetch bess", say: Fly gets behind Bess. Lead on., do: { set: { driving: d_bess, heel: true } } }
  - on: "fly, fetch nettle"
    do:
      one_of:
        - [{ say: Nettle gives in. Lead on. }, { set: { driving: d_nettle, heel: true } }]
        - [{ say: Nettle bolts for the tarn. }, { move: { nettle: tarn } }]
  - { on: "fly, fetch tup", if: has(crook), say: You hook a horn and Fly does the rest., do: { set: { driving: d_tup, heel: true } } }
  - { on: "fly, fetch tup", say: He lowers his horns. You need something to turn him with. }
  - { on: "fly, any", say: She tilts her head. }
  - { after: any, if: at(pen) and here(maud) and driving == d_maud, say: Maud is in., do: { set: { driving: none } } }
  - { after: any, if: at(pen) and here(bess) and driving == d_bess, say: Bess is in., do: { set: { driving: none } } }
  - { after: any, if: at(pen) and here(nettle) and driving == d_nettle, say: Nettle is in., do: { set: { driving: none } } }
  - { after: any, if: at(pen) and here(tup) and driving == d_tup, say: The tup is in., do: { set: { driving: none } } }
  - { after: any, if: at(pen) and here(dolly) and has(bucket), say: Dolly claims the bucket and settles., do: { move: { bucket: pen } } }
  - after: any
    if: at(field) and pen_gate is not open and count(sheep, pen) == 5
    do: { win: '"Last," says the judge, "but thorough."' }
