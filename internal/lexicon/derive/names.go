package main

import (
	"encoding/json"
	"log"
	"os/exec"
	"path/filepath"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// The lists give many names to both sexes, and predate others. These say how
// such names are used today.
const (
	maleNames = `aiden ahmed akira amir andy arjun augustine barry ben bernie bert bill billy bobby brett caleb carlos cecil cody
		colby connor dale daniel darryl daryl dennis denny diego donny eddie eddy ethan frank fred freddy gabriel gary gavin gene george gerry glen glenn
		gus hiro ivan jack jayden jerry jesse joey kenji kyle lane liam lonnie luca lucas mason mateo max michael mickey noah nick omar perry phil
		raj randy ravi ray ricky ronnie ryan sanjay sean shane shaun shawn sonny teddy theo tim timmy toby tom tommy tony trent tyler vin vinny wallis wally willy
		adrian alfie austin barrie bennie benny bertie blake cal carey chad christian clem constantine corey cory danny del dion donnie dorian freddie gray heath ira
		kip kirby lanny leland lorne marty mel merle merrill nat neville noel ollie quentin reggie rey robbie robby ronny rory sammy ted tommie van verne vinnie willie
		clifton clinton donald dustin lewis oscar walter alistair callum declan finn kieran lachlan rohan vikram wei kwame tariq hassan yuri dmitri
		aidan cormac eoin fraser jasper piers ronan rufus
		bryce archie colm tobias angus barnaby dougal ewan hamish jonah lorcan magnus rhys seamus wilf zeke nigel trevor colin clive keith derek graham neville cedric basil cyril ivor desmond gareth rupert hugh giles percy
		anders arlo dante dev emmett farid hugo kofi lars milo nico nils omar umar yusuf`
	femaleNames = `abby abbey abbie addie aisha allie alison allison andrea angel ann anne april aria ava avery bev beverly beverley bonnie brooke carmen carol
		cass chloe claire clare connie courtney dawn dominique elena ellie evelyn fatima fay gail ginger hazel heather hilary hillary holly isa jade jan jean jill
		joan jocelyn joy joyce judy june kay kelly laurie layla lindsay lindsey lily lynn madison maria marion mary maya mei meredith mia michele noor
		patty penny priya rose sandy sasha shannon shelley shelly sherry shirley sofia stacey stacy sue tracey tracy val vivian whitney yuki zara zoe
		angie ashley aubrey bobbie brandy carly carol chrissie chrissy christie christy dana erin esme felice fran gaby gayle georgie geri grace haley inger jodi jodie julie
		kelsey kylie lauren leigh lindy lorrie maddie maddy mallory meryl nichole nicola nikki paige patrice patsy pattie ruby saundra sibyl simone tammy terri tracie winnie
		alyssa brianna destiny freya isla jasmine kaitlyn luna mackenzie niamh poppy savannah siobhan willow amara ananya
		aoife ciara elspeth gita keira morag orla saoirse
		sienna ingrid kirsty tamsin bronwen dilys gemma hattie maeve maisie nuala philippa pippa
		aarti asha hana imogen ines keisha leila marisol nadia petra uma`
	sharedNames = `alex casey chris jamie jess jo jordan kim kit lee lou pat robin sam terry`
)

// firstNames flags each name m, f or both, and r if it is a man's name that no famous person starts with.
func firstNames(w *wordNet, modules string) []string {
	flags := map[string]string{}
	for _, sex := range []string{"female", "male"} {
		for _, name := range readLines(modules, "@stdlib", "datasets-"+sex+"-first-names-en", "data", "names.txt") {
			if name = plain(strings.TrimSpace(name)); !strings.Contains(flags[name], sex[:1]) {
				flags[name] += sex[:1]
			}
		}
	}
	modern := modernNames(modules)
	famous := map[string]bool{}
	for _, s := range w.synsets {
		for _, name := range s.words {
			if first, _, ok := strings.Cut(name, " "); ok && s.class == noun && isFamous(s) {
				famous[first] = true
			}
		}
	}
	for name := range flags {
		if flags[name] == "m" && !famous[name] {
			flags[name] = "mr"
		}
	}
	for name, sex := range modern {
		// The older lists stand where they are sure, but a name in use today is not rare.
		if old := flags[name]; old == "" || old == "fm" || old == "mr" && sex.english {
			if old == "" && w.isCommonWord(name) || old == "fm" && !sex.english {
				continue
			}
			flags[name] = sex.flags
		}
	}
	for _, use := range [][2]string{{"m", maleNames}, {"f", femaleNames}, {"fm", sharedNames}} {
		for name := range strings.FieldsSeq(use[1]) {
			flags[name] = use[0]
		}
	}
	fields := map[string][]string{}
	for name, set := range flags {
		fields[name] = []string{set}
	}
	return sortedLines(fields)
}

// fakerLocales are asked in this order, and the first that has a name says whose it is.
const fakerLocales = "en en_AU en_ZA en_IN en_GH en_NG de fr es it nl sv da nb_NO fi pl pt_BR"

// fakerScript prints the women's and the men's names of each locale that it is given.
const fakerScript = `const {allLocales} = require("@faker-js/faker");
console.log(JSON.stringify(process.argv.slice(1).map(l => allLocales[l].person.first_name)))`

type modernName struct {
	flags   string
	english bool
}

func modernNames(modules string) map[string]modernName {
	locales := strings.Fields(fakerLocales)
	node := exec.Command("node", append([]string{"-e", fakerScript}, locales...)...)
	node.Dir = filepath.Dir(modules)
	out, err := node.Output()
	if err != nil {
		log.Fatal("running node: ", err)
	}
	var lists []struct{ Female, Male []string }
	if err := json.Unmarshal(out, &lists); err != nil {
		log.Fatal(err)
	}
	names := map[string]modernName{}
	for i, list := range lists {
		own := map[string]string{}
		for flag, group := range [][]string{list.Female, list.Male} {
			for _, name := range group {
				if name = withoutAccents(plain(name)); len(name) > 2 && !strings.Contains(name, " ") && !strings.Contains(own[name], "fm"[flag:flag+1]) {
					own[name] += "fm"[flag : flag+1]
				}
			}
		}
		for name, flags := range own {
			if _, known := names[name]; !known {
				names[name] = modernName{flags, i < 2}
			}
		}
	}
	return names
}

func withoutAccents(word string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsMark(r) {
			return -1
		}
		return r
	}, norm.NFKD.String(word))
}

// isCommonWord keeps "Ravi" but not "Ant" or "Paris", which would be taken for people.
func (w *wordNet) isCommonWord(name string) bool {
	for _, senses := range w.senses {
		for _, s := range senses[name] {
			if !isFamous(s) {
				return true
			}
		}
	}
	return false
}
