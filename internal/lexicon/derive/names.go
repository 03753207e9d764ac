package main

import "strings"

// The lists give many names to both sexes, and predate others. These say how
// such names are used today.
const (
	maleNames = `aiden ahmed akira amir andy arjun augustine barry ben bernie bert bill billy bobby brett caleb carlos cecil cody
		colby connor dale daniel darryl daryl dennis denny diego donny eddie eddy ethan frank fred freddy gabriel gary gavin gene george gerry glen glenn
		gus hiro ivan jack jayden jerry jesse joey kenji kyle lane liam lonnie lou luca lucas mason mateo max michael mickey noah nick omar perry phil
		raj randy ravi ray ricky ronnie ryan sanjay sean shane shaun shawn sonny teddy theo tim timmy toby tom tommy tony trent tyler vin vinny wallis wally willy`
	femaleNames = `abby abbey abbie addie aisha allie alison allison andrea angel ann anne april aria ava avery bev beverly beverley bonnie brooke carmen carol
		cass chloe claire clare connie courtney dawn dominique elena ellie evelyn fatima fay gail ginger hazel heather hilary hillary holly isa jade jan jean jill
		joan jocelyn joy joyce judy june kay kelly kim laurie layla lindsay lindsey lily lynn madison maria marion mary maya mei meredith mia michele noor
		patty penny priya rose sandy sasha shannon shelley shelly sherry shirley sofia stacey stacy sue tracey tracy val vivian whitney yuki zara zoe`
)

func firstNames(modules string) []string {
	fields := map[string][]string{}
	for _, sex := range []string{"female", "male"} {
		for _, name := range readLines(modules, "@stdlib", "datasets-"+sex+"-first-names-en", "data", "names.txt") {
			name = plain(strings.TrimSpace(name))
			fields[name] = []string{strings.Join(fields[name], "") + sex[:1]}
		}
	}
	for flag, names := range map[string]string{"m": maleNames, "f": femaleNames} {
		for name := range strings.FieldsSeq(names) {
			fields[name] = []string{flag}
		}
	}
	return sortedLines(fields)
}
