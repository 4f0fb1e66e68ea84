format: 1
title: Three Rooms
start: hall
rooms:
  hall:
    name: Hall
    description: A bare hall. A study lies to the north.
    exits: { north: study }
  study:
    name: Study
    description: A dusty study. The hall is south, and a garden east.
    exits: { south: hall, east: garden }
  garden:
    name: Garden
    description: A walled garden. The study is west.
    exits: { west: study }
things:
  lamp: { in: hall, name: brass lamp, description: A dented brass lamp. }
  book: { in: study, name: red book, description: A book of tides. }
