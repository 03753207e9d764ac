package grammar

import (
	"strings"
	"sync"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	cSpeech    construction = "truthful or lying speaker"
	cNested    construction = "would say that"
	cAlike     construction = "same or different kind"
	cOfUs      construction = "how many of us"
	cAboutSaid construction = "statement about statements"
	cWhere     construction = "where the prize is"
	cOtherDay  construction = "yesterday and tomorrow"
	cWorksWith construction = "accomplice"
)

var liarConstructions = []construction{cSpeech, cNested, cAlike, cOfUs, cAboutSaid, cWhere, cOtherDay, cWorksWith}

// shorthands stand for sets of words in the tables of liar puzzles.
var shorthands = []string{
	"TELL", "tell|tells|told|telling|speak|speaks|spoke|spoken|speaking|say|says|said|saying|utter|utters|uttered|write|writes|wrote|answer|answers|answered",
	"SAY", "say|claim|state|assert|declare|agree|answer|swear|admit|confirm",
	"SORTS", "kinds|types|sorts|tribes|clans|races|peoples|groups|families|orders|guilds|breeds|classes|castes|species|factions|varieties|sects|camps|natures|houses|folk",
	"SORT", "kind|type|sort|tribe|clan|race|group|family|order|guild|breed|class|caste|species|faction|nature|side|maker|craftsman|hand|role|thing|contents|stripe|ilk|state",
	"BE", "is|are|was|were|am|be",
	"AUX", "is|are|was|were|am|do|does|did|has|have|had|will",
	"INSIDE", "in|inside|within|behind|beyond|beneath|under|here|there|hidden|waiting|elsewhere|not|either|neither",
	"CRIME", "crime|robbery|theft|burglary|heist|deed|murder|plot|raid|job|affair|mischief|prank",
}

// claimWords are the words of what liars say and of the rules that bind them.
// They come before the grid's function words, of which the connectives are used too.
var claimWords = []entry{
	{kParty, "I", "i, me, my, myself, mine, my own"},
	{kParty, "this", "this, here, this one|very, in|inside here, within|inside > END|.|COMMA"},
	{kParty, "he", "he, she, him, her, his, himself, herself"},
	{kParty, "you", "you, your"},
	{kParty, "we", "we, us, our, ourselves"},
	{kParty, "they", "they, them, these, those, their"},
	{kParty, "other", `other one|ones?, others, the rest, remaining, elsewhere, somewhere else, else,
		my companion|companions|friend|friends|brother|brothers|sister|sisters|twin|partner|neighbor|neighbour|comrade|colleague here?`},
	{kSaying, "last", "that > is|was, what he|she just? said|says"},
	{kSaying, "last two", "it|that|you is|are both > wrong|mistaken|false|right|correct"},
	{kSaying, "disputed", "i do not believe that|it|you > END|.|!|COMMA, i disagree"},
	{kSaying, "", "what|whatever|everything|anything > NAME|i|me|you|he|she|him|her"},

	{kVerdict, "true", `TELL? the? plain|whole|honest|simple|pure? truth|truths, TELL? true|truly|truthfully|honestly, truthful, honest, correct, accurate,
		right > END|.|COMMA|and|or|but, trustworthy, sincere, TELL? no lie|lies|falsehood|falsehoods`},
	{kVerdict, "false", `TELL? a? lie|lies|falsehood|falsehoods|untruth|untruths|fib|fibs, lied, lying, fibbed, fibbing, TELL? false|falsely, untrue,
		untruthful, dishonest, deceitful, wrong, incorrect, mistaken, deceive|deceives|deceived|deceiving`},
	{kVerdict, "true always", "truth teller|tellers|speaker|speakers, truthteller|truthtellers, honest|truthful one|ones > END|.|!|COMMA"},
	{kVerdict, "false always", "liar|liars, fibber|fibbers, dishonest|untruthful one|ones > END|.|!|COMMA"},
	{kVerdict, "true day", `truthful|honest|truth day|days, truth telling day|days, day|days for|of telling? the? truth, day|days for|of truth telling`},
	{kVerdict, "false day", "lying|fibbing|lie|dishonest|untruthful day|days, day|days for|of lying|lies|fibbing"},
	{kVerdict, "free", `sometimes, at random, randomly, as he|she|they|it please|pleases|like|likes|choose|chooses|wish|wishes|fancy|fancies, do|say|be|go either way?,
		whatever|anything|whichever he|she|they|it please|pleases|like|likes|choose|chooses|wish|wishes|want|wants, may|can|might say anything, can|may do both,
		whatever|whichever suits|pleases, as the mood|fancy|whim, on some|certain days`},
	{kVerdict, "other", "do|does|say|says anything else, do|does otherwise"},
	{kVerdict, "reverse", "the? reverse|opposite|reversed, the? other way round|around|about, vice versa"},
	{kVerdict, "mixed", `one|a true _? COMMA? and one|a false|untrue _|one?, one|a false|untrue _? COMMA? and one|a true _|one?, one truth and one lie, one lie and one truth,
		one of? them|which|statement|inscription? is|was? true COMMA? and the? other|one is|was? false|untrue, TELL the truth once and lie|lies|lied once`},
	{kOtherwise, "rest", `the? rest|remainder of the week|time|days, all|every|any? the? other|remaining #? day|days,
		all|on the others|rest > END|.|COMMA|;`},
	{kExcept, "", "except, save, but > on, apart from, other than"},

	{kBe, "", `AUX, be, been, being, will|shall|must|would be?, hold|holds|held|holding, contain|contains|contained|containing, hide|hides|hid|hidden|hiding,
		conceal|conceals|concealed|concealing, bear|bears|bore|bearing|carry|carries|carried, house|houses|guard|guards|keep|keeps > a|an|the|no|treasure,
		lead|leads|open|opens to|onto, rest|rests|wait|waits|waiting|await|awaits|lurk|lurks|lurking|sit|sits|prowls|crouches|stands|dwells,
		sleeps|sleep > INSIDE, made|fashioned|crafted|wrought|built|forged|carved|make|makes by?, the work|handiwork of, belong|belongs to, come|comes from,
		one of the > STATE, you will|shall? find, to? be found, going to, happen|happens to be`},
	{kThere, "", "there AUX|lies|lay|waits|lurks|must be?"},
	{kManner, "exclusive", "COMMA? but|and? never|not both > END|.|;"},
	{kBe, "echo", "so AUX"},
	{kNot, "", "not, never, cannot, you will|shall not|never find, can not|never, no longer, incapable of, unable to"},
	{kFiller, "always", "always, invariably, unfailingly, forever, nothing but, can|could not help but?, without fail|exception"},
	{kTally, "all", "all, every, each, both, everyone, everybody, every|each single? one"},
	{kTally, "none", "no, none, nobody, no one, not one, not a single, neither one?, nothing"},
	{kTally, "some", `some, someone, somebody, anyone, any, one or more|both, some or all`},
	{kTally, "another", "another one?"},
	{kBound, "=", "one and only > one"},
	{kOutOf, "", "of, among, amongst, out of, between"},
	{kOnly, "", "only, alone"},
	{kBreak, "and", "and, but, yet, while, whereas, though, although, and also"},
	{kBreak, "or", "or, or else"},
	{kBreak, "nor", "nor, and nor, and neither > AUX the? NAME|i, neither > AUX the? NAME|i"},
	{kMarker, "either", "either"},
	{kSays, "say", `would|could|might|can|will SAY to? you? that?, would|could|might|can|will tell you|me|us that?, says|claims|believes|believe|thinks|say|claim that?,
		SAY that, tell you that?`},
	{kSays, "said", "said|claimed that?, told me|you|us that?"},
	{kSays, "deny", "would|could|will deny that?, denies that?, would|could|can|will never|not SAY that?, would|could|can|will never|not tell you that?"},
	{kAlike, "same", `of|in|from|to|by? the? same SORT? as?, alike, of a|one kind, like > NAME|i|me|you|he|she|him|her`},
	{kAlike, "different", `of|in|from|to|by? a|the? different|opposite SORT|SORTS than|from|to?, different than|from|to?, differ|differs from?, unlike`},
	{kDeny, "", "it is|was|be a lie that, it would be a lie to say that?"},

	{kFiller, "", `once upon a time, when questioned|asked > END|.|COMMA, first|second|third|fourth|fifth|lastly|firstly|secondly|thirdly|next > COMMA, member|members of, the pair of us > END|., it is|was certain|clear that, a, an, the, that, 's, in, inside, within, behind, beyond, on, upon, at, for, to, by, as, its, it, too, also, itself, themselves, own, indeed, truly > STATE,
		i know|say|swear|declare|think|believe that, i tell|assure|promise you that?, i can tell you that?, believe|trust me, mark my words, in truth, to be honest|sure, of the week,
		at least one of the following is true :?, if you were? to? ask|asked me COMMA? then?, if asked COMMA?, right now, at present, at this|the moment, just now, person|one > who,
		one? of? # different|distinct? SORTS, with|in their|his|her statement|claim > END|., above|below > statement|statements|clues|are|is, about it|this|that, about the _, day > BE|END|., as well, alas, certainly, surely, of course, nothing else`},
	{kUnknown, "", "usually, often, mostly, seldom, rarely, once, twice, alternately, alternate, alternates, former, fake, odd, even > number, majority, minority, half of, outnumber|outnumbers|outnumbered"},
}

// dayWords are those of puzzles in which creatures lie on some days of the week.
var dayWords = []entry{
	{kWhen, "0", "today, this day|morning|evening, tonight"},
	{kWhen, "-1", "yesterday"},
	{kWhen, "1", "tomorrow"},
	{kWhen, "-2", "day before yesterday"},
	{kWhen, "2", "day after tomorrow"},
	{kWhen, "-#", "# day|days ago|back|earlier, # day|days before today"},
	{kWhen, "#", "# day|days hence|later, in? # day|days from now|today, # day|days after today, in # day|days 's|'? time?"},
	{kWhen, "#+1", "# day|days after tomorrow"},
	{kWhen, "-#-1", "# day|days before yesterday"},
	{kDays, "weekday", "weekday|weekdays, week day|days"},
	{kDays, "weekend", "weekend|weekends day|days?"},
	{kFiller, "", "again, from, a day > when|on, when|which > i|he|she"},
}

// vesselWords are those of puzzles about what caskets or doors hide.
var vesselWords = []entry{
	{kBe, "", "lie|lies|lay|lying > INSIDE, lie|lies|lay > a|an|the STATE, lie|lies > STATE, with > a|an|the? STATE, home to, occupied by"},
	{kFiller, "", "that? you seek, nailed|pinned|fixed|tied|stuck|attached|written|painted|carved|engraved to|on|upon them"},
}

// guiltWords are those of puzzles about a crime.
var guiltWords = []entry{
	{kState, "guilty", `guilty of? it?, guilty of the CRIME, guilty one|party|person|ones|parties, culprit|culprits, thief|thieves, thief|culprit|robber or thieves|culprits|robbers, helped him|her|them, murderer|killer|robber|burglar|criminal|perpetrator,
		involved|implicated, involved|implicated in the? CRIME|it, to blame, responsible, in on it, in on the CRIME, did|do|done it|this,
		commit|committed|did|do the CRIME, commit|committed it, take|takes|took|taken part, take|takes|took|taken part in the? CRIME|it, had|have|has a hand|paw in the? CRIME|it`},
	{kState, "innocent", "innocent one|ones|party?, innocent of the CRIME, blameless, guiltless, never|not touch|touched it|them, in the clear, had|has|took|played no part|hand in the? CRIME|it, has|had|have a|an perfect|solid|airtight|sound? alibi, had|has nothing to do with the? CRIME|it"},
	{kNot, "", "could not possibly? have"},
	{kWith, "with", `use|uses|used|take|takes|took|bring|brings|brought|employs|needs along?, work|works|worked|act|acts|acted|steal|steals|stole|operates|operate with|alongside,
		team|teams|teamed up with`},
	{kWith, "without", "work|works|worked|act|acts|acted|steal|steals|stole|operates|operate|goes|go anywhere|anything? without, do|does|did|pull|pulls a CRIME without"},
	{kWith, "alone", "work|works|worked|act|acts|acted|steal|steals|stole|operates|operate alone, work|works|worked|act|acts|acted by|on himself|herself|his|her own?"},
	{kWith, "together", "work|works|worked|act|acts|acted|steal|steals|stole|operate together|with each|one? other|another?"},
	{kWith, "helped", "has|had|have|uses|takes an accomplice|partner, has|had|have|uses|takes at least one accomplice|partner"},
	{kTally, "some", "no|nobody one? else, no|nobody one? other than, no|nobody|none one? but|except|besides"},
	{kFiller, "", "as his|her|their? accomplice, as an|his|her|their accomplice|partner|lookout|helper, along, with him|her"},
}

// crowdNouns stand for any of the speakers: "both creatures".
const crowdNouns = wordlist.List(`person people inhabitant islander native villager resident speaker suspect creature man folk stranger fellow witness one ones`)

// liarVocabulary indexes the tables above by first word, for each set of families.
var liarVocabulary = sync.OnceValue(func() map[*entry]map[string][]*pattern {
	expand := strings.NewReplacer(shorthands...)
	indexes := map[*entry]map[string][]*pattern{}
	for _, table := range [][]entry{claimWords, dayWords, vesselWords, guiltWords} {
		index := map[string][]*pattern{}
		for i := range table {
			for wording := range strings.SplitSeq(expand.Replace(table[i].wordings), ",") {
				p := &pattern{entry: &table[i], steps: compileWording(wording)}
				for _, step := range p.steps {
					for word := range step.each {
						index[word] = append(index[word], p)
					}
					if !step.optional {
						break
					}
				}
			}
		}
		indexes[&table[0]] = index
	}
	return indexes
})
