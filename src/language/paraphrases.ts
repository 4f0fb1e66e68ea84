const BODY = "(?:hands?|arms?|ears?|eyes|face|feet|fingers?|hair|head|neck|nose|shoulders?|belly|tail|pockets?)";

export const OWN_BODY = new RegExp(`^${BODY}$`);

/** Turns of phrase, and what to try in their place if they make no sense as typed. */
const PARAPHRASES: [RegExp, ...string[]][] = [
  [/^(?:keep|continue|carry on|go on|start|try)(?: on)? (\w+?)(\w)\2?ing\b/, "$1$2", "$1$2e", "$1$2$2"],
  [
    /^(?:continue|carry on|keep|onwards?|move|come|get(?= (?:back|going|home|to|\w+(?:side|stairs))\b))(?: going)?/,
    "go",
  ],
  [/^(?:make for|take me|make my way|visit)\b/, "go"],
  [/^try (?:on (.+)|(.+) on)$/, "wear $1$2"],
  [/^try (?=.+ (?:in|on) )/, "use "],
  [/^try (?=.*\b(?:door|gate)$)/, "open "],
  [/^(?:pocket (.+)|put (.+) in(?:to)? (?:my )?pocket)$/, "take $1$2"],
  [/^(?:check|(?:check|search|x|examine) my) (?:inventory|things|belongings)$/, "inventory"],
  [/^(?:feel|look|reach|search) (?:on top of|above|along)/, "look on"],
  [/^(?:crawl|feel) (?=under|behind)/, "look "],
  [/^(?:go|get) under|^(?:go|get|jump|climb|step|hop) aboard/, "board"],
  [/^(?:go to|get some) (?:bed|sleep)$/, "sleep"],
  [/^(?:(?:tip|knock)(?= over)|flick|toggle)/, "flip"],
  [/^((?:search|look|feel|rummage|check|call|shout|knock|listen|dig) .+?) for .+/, "$1"],
  [/^(?:put|stick) (?:my )?(?:hand|arm) in(?:to)?/, "search"],
  [/^descend/, "climb down"],
  [/^ascend/, "climb up"],
  [/^(?:row|sail|pole|paddle|punt) (?=\w+$)/, "go "],
  [/^(?:put|drop|leave|set|lay) (.+) on(?:to)? (?:the )?(?:floor|ground)$/, "drop $1"],
  [/^empty (.+) on(?:to)? (?:the )?(?:floor|ground)$/, "drop all from $1"],
  [/^put (.+) on(?:to)? (?:my )?(?:head|feet|hands|finger|myself)$/, "wear $1"],
  [/^(?:take|catch) (?=(?:the )?(?:lift|train|bus|boat|ferry)$)/, "enter "],
  [/^introduce myself/, "talk"],
  [/(?<= the )(\w+) of the (\w+)$/, "$2 $1"],
  [/ again$/, ""],
  [/^get rid of/, "drop"],
  [/ it all\b/, " all"],
  [/ (all|everything) (.+) ((?:except|but) .+)/, " $1 $3 $2"],
  [/(door|gate) to the (\w+)/, "$2 $1"],
  [/(?<= .+)(?<!^\w+ (?:up|down)) on (?:the )?(?:floor|ground)$/, ""],
  [/^(?:set sail|cast off)$/, "go"],
  [/^(put .+) (?:away|back|aside)$/, "$1"],
  [/^re(?=light|tie|open|lock)| (?:its|his|her|new)(?= )/, ""],
  [/^(?:duck|squeeze|slip) (?:under|through|past)/, "enter"],
  [/^\w+ ashore$/, "exit"],
  [/^let (.+) (?:eat|drink|have) (.+)/, "give $2 to $1"],
  [/^let (?:the )?(\w+) /, "tell $1 to "],
  [/^send (?:the )?(\w+) /, "tell $1 to go "],
  [/(?<=^(?:buy|take|get|eat|drink)) (?:a |some |the )?(?:cup|glass|pint|piece|slice|bit|handful|length) of/, ""],
  [/^(play|sign|write) .+ (?:on|in) /, "$1 "],
  [/^shine .+ (?:at|on|in|into) /, "examine "],
  [/(?<=^(?:throw|toss) .+) (?:north|south|east|west)\w*$| as \w+ as .+/, ""],
  [/^put (.+) t?here$/, "drop $1"],
  [/^have a go (?:on|at|with)/, "use"],
  [/^give (?:(?:\w+ )?(?:penny|coin|money) to (.+)|(.+) (?:a|the|some) (?:penny|coin|money))$/, "pay $1$2"],
  [/^wave (?:my )?hands?/, "wave"],
  [/^give (.+) a (?!drink|light|ride|lift|hand)(\w+)$/, "$2 $1"],
  [/^(?:have|take) a seat/, "sit"],
  [/^(?:have|take) a(?:nother)? (?:quick |closer? |good )?(?!go$)(\w+)(?: of)?/, "$1"],
  [/^(?:wave|bid|wish|kiss)\b.* (?:goodbye|farewell)\b.*/, "goodbye"],
  [new RegExp(`(?<= .+) (?:with|by|on|behind|under|in) (?:\\w+ ){0,2}${BODY}$`), ""],
  // A thing's place is often only in the prose.
  [
    /^((?:take|get|pick up|grab|x|examine|look at|read|open) (?!all|every|up |down ).+?) (?:from|off|on|in|out of|under|behind) .+/,
    "$1",
  ],
];

/** Other ways to say a command, likeliest first. */
export function paraphrasesOf(words: string[]): string[][] {
  const typed = words.join(" ");
  return PARAPHRASES.flatMap(([pattern, ...forms]) =>
    pattern.test(typed) ? forms.map((form) => typed.replace(pattern, form).split(" ")) : [],
  );
}

const FILLERS =
  /^(?:(?:i (?:want|would like|wish|need) to|i will|ill|i|(?:can|could|may) (?:i|you)|let me|lets|try to|try and|try|go and|just) )|(?: (?:\w{3,}ly|back|again|away|here|there|around|about|off|up|out|open|shut|a bit|a while|for a while|for me|behind me|thanks|too|as well))+$| (?:\w{3,}ly|back)\b|^\w{3,}ly /g;

/** A command without the words that add nothing to it. What looks like an adverb is kept if it `isName`. */
export const withoutFillers = (words: string[], isName: (word: string) => boolean): string[] =>
  words
    .join(" ")
    .replace(FILLERS, (filler) => (/ly\b/.test(filler) && filler.split(" ").some(isName) ? filler : ""))
    .split(" ");
