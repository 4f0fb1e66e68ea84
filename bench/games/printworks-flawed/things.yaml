things:
  van: { in: lane, aka: [driver, wholesaler], traits: [scenery], description: "The driver is a pair of boots on the dashboard. He will take whatever he is handed to thirty-one newsagents." }
  dustbin: { in: lane, aka: [bin], traits: [pushable, enterable], description: "Too heavy to lift, but it would slide, and the lid would bear you." }
  lintel:
    in: yard
    traits: [scenery]
    description: TRUTH WILL OUT, it says. The early man keeps his key on top of the W, a yard above your reach.
  works_door: { traits: [locked], key: iron_key, description: "Green, and iron-shod at trolley height." }
  iron_key: { description: Cold and gritty. }
  notebook:
    in: player
    description: >-
      Your first week's notes. *Copy to Lino. Proof to reader, ALWAYS. Tighten forme w. quoin key. Cast plate
      in foundry, cool it, fit to press. Ink in duct. Reel in, thread web (get a boy). Power. Button. Do not
      wear good blouse.*
  overall: { name: brown overall, aka: [coat], in: cloakroom, traits: [wearable], description: "In one of these, with the collar up, anybody is a printer." }
  water: { in: cloakroom, article: some, traits: [liquid, scenery], description: It dribbles from the tap. }
  bucket: { name: fire bucket, in: dispatch, traits: [container], description: "Red, and dented by use as a wicket." }
  brass_key: { in: lodge, appearance: "A brass key hangs on a nail, labelled MR CRALE, NOT TO BE TOUCHED." }
  torch: { in: lodge, aka: [flashlight], traits: [light, switchable], description: Air-raid issue. It has outlasted the Luftwaffe. }
  counter: { in: front_office, traits: [scenery], description: People fumble their change here. There is a gap underneath. }
  shilling: { count: 3, aka: [coin, bob], in: [counter, canteen, desk], description: The late King looks as if he had been up all night too. }
  desk: { in: newsroom, aka: [drawer], traits: [scenery, container, openable], description: "It has one drawer, which you were not given time to clear." }
  pie: { name: pork pie, in: desk, traits: [edible], description: "Your supper, from when you had an appetite." }
  oak_door: { traits: [locked], key: brass_key, description: "KNOCK AND WAIT, it says." }
  safe: { in: sanctum, aka: [dial], traits: [scenery, container, openable, locked], description: "The founder's own. It takes four figures, as in `set safe to 1234`." }
  story: { in: safe, aka: [copy, folios], article: your, description: "Three folios, beginning *The Jubilee Footbridge is not safe.* It is the first thing you ever wrote without an adjective." }
  volumes: { name: bound volumes, aka: [volume], plural: true, in: morgue, traits: [scenery], description: "Number One is dated the 17th of November, and someone has pencilled it in the margin as 17/11. It regrets the state of the drains." }
  cabinet: { in: morgue, traits: [scenery], description: "Crammed, and alphabetical after a fashion. It would need searching." }
  report: { name: surveyor's report, description: "*The hangers are of half the section specified. On no account should persons cross in step.* It is stamped RECEIVED, and dated February." }
  linotype: { in: composing, aka: [machine, lino], traits: [scenery], description: "{if gas == 3}A blue flame purrs under the metal pot.{else}The burner is out, and the metal has set in the pot.{end}" }
  meter: { name: gas meter, in: composing, traits: [scenery], description: "The Alderman's idea, to discourage long articles. A full pot takes three shillings, and it has had {gas}." }
  hatch: { in: composing, traits: [fixed], appearance: "Beside the process room door is a hatch, about the size of a tea tray.", description: "Meant for passing blocks through. You would stick at the shoulders, but a boy might not." }
  process_door: { traits: [locked], description: It is bolted on the other side. }
  proof: { name: galley proof, description: "A damp strip of your own words. You know them too well to see them; Mr Ames always goes letter by letter, with a glass." }
  glass: { name: reading glass, aka: [lens, magnifier], in: closet, description: Under it a comma looks like a tadpole. }
  quoin_key: { in: process, description: A steel T for tightening a page. The engraver has been stirring his tea with it. }
  forme: { aka: [page, type, quoins, form], description: "The front page, backwards, in an iron frame.{if tight} It is locked up as solid as a paving stone.{else} The quoins are slack.{end}" }
  caster: { name: casting box, in: foundry, traits: [scenery], description: "A forme goes in, and a plate comes out. It has had the eyebrows of better people than you." }
  plate: { description: "Half a drainpipe, with the news on it.{if not cooled} The air wobbles above it.{end}" }
  press:
    name: rotary press
    aka: [cylinder]
    in: press_hall
    traits: [scenery]
    description: >-
      The cylinder {if plated}wears your plate{else}is bare{end}, the rollers are {if inked}glossy{else}dry{end},
      and {if webbed}paper runs through it from end to end{else}there is no paper in it{end}.
  button: { name: green button, in: press_hall, traits: [fixed], description: You have wanted to push it since the day you came. }
  duct: { name: ink duct, aka: [trough], in: gantry, traits: [scenery], description: "{if inked}Full.{else}A long trough, scraped clean for the holiday.{end}" }
  ink: { in: ink_store, article: some, traits: [liquid, scenery], description: "Like treacle, with a grudge." }
  reel: { name: reel of newsprint, aka: [paper, web], in: reel_store, traits: [pushable], description: "Four miles of paper on an iron bogie. It could be pushed." }
  sump: { in: pit, traits: [scenery], description: A foot of black oil. Something ticks against the grating; a magnet would be better than an arm. }
  magnet: { name: magnet on a string, aka: [string], in: roof, appearance: "A magnet on a string hangs from the parapet, where the apprentices fish for the overseer's bicycle clips." }
  fuse: { description: "A steel-capped cartridge, as fat as a candle. The Alderman must have pulled it himself." }
  holder: { name: fuse holder, aka: [panel], in: switch_room, traits: [scenery, container], description: "Two copper jaws.{if fuse not in holder} There is an oily handprint beside them, with a signet ring, and drips leading to the pit.{end}" }
  breaker: { name: main breaker, aka: [lever, switch], in: switch_room, traits: [scenery], description: A lever like a spade handle. You pull it. }
  bundle: { name: bundle of Sentinels, aka: [papers, newspapers, newspaper, sentinel], description: "**KEEP THEM OFF THE BRIDGE.** They are as warm as loaves." }
