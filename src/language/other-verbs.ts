/** Common verbs that no game knows unless its author adds them. Each is meant as typed, and is no slip for another. */
export const OTHER_VERBS = new Set(
  `bake bat beat beg bet bind brush build chat clear cure deal dress drill dump end fall file fit flow glue grip grow heal
  hook hunt hurt jam join keep land lead lend let loot lose love mail make milk mop pack part peel pin pop rake rest
  rob saw see seek sell send sew shave sign sink slip soak spell spray start stop test tick tip toast toll trade try work`.split(
    /\s+/,
  ),
);
