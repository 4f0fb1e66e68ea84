/** Common verbs that no game knows unless its author adds them. Each is meant as typed, and is no slip for another. */
export const OTHER_VERBS = new Set(
  `bake bat beat beg bend bet bind boil bow brush build bury catch chat chew clap clear cook count crawl cross cry cure
  dance deal dip draw dress drill drive dry dump end fall feed file find fire fish fit fix flip flow fly fold glue grip
  grow heal heat hide hook hunt hurt jam join keep kneel land lay lead lean lend let loot lose love lower mail make mend
  milk mix mop nod oil pack paint part pay peek peel peer pet pin plant play plug poke pop prod pry pump raise rake reach
  rest ride ring rip rob roll row sail saw see seek sell send sew shoot shave sign sink slap slide slip soak spell spill
  spit spray stab start stay steal step stir stop strike sweep tear test tick tip toast toll trade try type wash water
  weigh wind wish work wrap write`.split(/\s+/),
);
