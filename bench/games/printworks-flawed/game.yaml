format: 1
title: The Late Final
id: the-late-final
tagline: One night, one press, and a bridge that will not hold.
include: [rooms.yaml, things.yaml, people.yaml, rules.yaml]
start: lane
intro: >-
  Whit Monday, 1958, and not yet one in the morning. At ten o'clock four hundred Sunday-school
  children will march over the new Jubilee Footbridge, in step, behind a brass band. You know what
  the county surveyor thinks of that bridge, because you wrote it up for the *Harbeck Sentinel*.


  Alderman Crale built the bridge. He also owns the *Sentinel*. At teatime he locked up your story,
  gave the night shift a holiday, and gave you a longer one.
goal:
  - { if: printed, text: Get the paper out to the van in the lane. }
  - { if: plated and inked and webbed, text: "Put the power on, and start the press." }
  - { if: corrected, text: "Lock up the page and cast a plate. The press will want that, and ink, and paper." }
  - { if: agreed, text: "Get the story set in type, and read the proof." }
  - { if: visited(passage), text: "Find your story, and somebody who can set it." }
  - { text: Get into the works and print your story. }
player:
  description: Nora Pask, twenty-three, until lately Weddings, Whist Drives and General.
vars:
  fed: false
  waiting: false
  agreed: false
  gas: { start: 0, max: 3 }
  typeset: false
  spotted: false
  corrected: false
  tight: false
  cast: false
  cooled: false
  plated: false
  inked: false
  webbed: false
  printed: false
  passed: false
verbs:
  thread: [thread, web, lace]
  tighten: [tighten]
  cast_plate: [cast]
  fit: [fit, mount, clamp]
messages:
  no_exit: "{cycle}There is no way through there.{or}Brick, painted brown to shoulder height.{end}"
timers:
  power:
    turns: 5
    at:
      2: [{ say: The hum in the walls begins to waver. }]
      0: [{ say: "With a bang like a dropped tray, the main breaker throws itself out." }]
