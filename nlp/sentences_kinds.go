package nlp

import (
	"strings"
	"unicode"

	"github.com/nlsolve/nlsolve/internal/wordlist"
)

const (
	finiteVerbs wordlist.List = " is am are was were has have had does did do not cannot isn't aren't wasn't weren't doesn't didn't don't hasn't won't can't i'm" +
		" says said lies lied tells told likes owns lives sits sat went came neither either than "
	linkingWords wordlist.List = "a an the of and or in on at to for with from by de la van von vs"
	// danglingWords cannot end a sentence, so the next line goes on with it.
	danglingWords wordlist.List = " the an of and or nor but than either neither whose who which that their its my your our between is are was were has have" +
		" to from with by at for mr mrs ms dr miss "

	// requestVerbs ask for the answer when they start a sentence. Some do so only before a requestObject.
	requestVerbs   wordlist.List = "determine deduce identify reconstruct find match figure discover solve decide establish calculate ascertain"
	weakRequests   wordlist.List = "work name say tell list give sort fill complete place put arrange rank pair assign guess state show puzzle"
	requestObjects wordlist.List = "out up the each every all who whose which what where when how whether me us"
	// requestLeads start the words that may come before a request: "From the clues, ...", "Your task is to ...".
	requestLeads wordlist.List = "from using use with given based by follow following read knowing now so then please try can could your you see help let just"
	requestLinks wordlist.List = ", to and you please now so then can clues below information"
	solverWords  wordlist.List = "you your try information logic grid these this"
	askingWords  wordlist.List = "who whose which what where how"
)

func hasFiniteVerb(text string) bool {
	return finiteVerbs.HasAny(lowerWords(strings.ReplaceAll(text, "’", "'")))
}

// dangles reports whether a line stops where no sentence can.
func dangles(text string) bool {
	last := lastField(text)
	return last == "a" || strings.ContainsRune(",-‐&(/", lastRune(last)) && !isGrade(last) || danglingWords.Has(strings.ToLower(last)) ||
		strings.HasSuffix(last, ".") && !endsSentence(last)
}

func isGrade(word string) bool {
	return len(word) == 2 && word[0] >= 'A' && word[0] <= 'F' && word[1] == '-'
}

// asksSomething reports whether a sentence is a question or a request.
func asksSomething(sentence []Token) bool {
	end := len(sentence) - 1
	for end > 0 && (sentence[end].Word == ")" || sentence[end].Word == "!") {
		end--
	}
	if sentence[end].Word == "?" {
		return end > 0
	}
	first := sentence[0].Word
	if sentence[end].IsWord() && askingWords.Has(first) {
		return isBareQuestion(sentence)
	}
	if first == "the" && len(sentence) > 3 && wordlist.List("question task goal aim object challenge problem").Has(sentence[1].Word) && sentence[2].Word == "is" {
		return askingWords.Has(sentence[3].Word) || len(sentence) > 4 && (isRequestAt(sentence, 4) || askingWords.Has(sentence[4].Word))
	}
	if isRequestAt(sentence, 0) {
		return true
	}
	addressed, leads := false, requestLeads.Has(first)
	for i := 1; leads && i < len(sentence); i++ {
		// "By noon Ann had gone to find Bob" asks nothing.
		link := sentence[i-1].Word
		addressed = addressed || solverWords.Has(link) || cluesHeadings.Has(link)
		if (first == "help" || requestLinks.Has(link) && (addressed || link != "to" && link != "and")) && isRequestAt(sentence, i) {
			return true
		}
	}
	return false
}

// isBareQuestion tells "who owns the fish" from "who owns the fish is older than ann".
func isBareQuestion(sentence []Token) bool {
	for _, token := range sentence[min(3, len(sentence)):] {
		if finiteVerbs.Has(token.Word) && token.Word != "than" {
			return false
		}
	}
	return len(sentence) > 2 && len(sentence) < 10
}

// isRequestAt tells "Match each dog ..." from "Match 2 was ...".
func isRequestAt(sentence []Token, i int) bool {
	if i+1 == len(sentence) {
		return false
	}
	verb, next := sentence[i].Word, &sentence[i+1]
	if weakRequests.Has(verb) {
		return requestObjects.Has(next.Word) && !statesAfter(sentence[i+1:])
	}
	if !requestVerbs.Has(verb) {
		return false
	}
	named := unicode.IsDigit(firstRune(next.Word)) || next.Word == "'s" || finiteVerbs.Has(next.Word)
	return !named && (verb != "match" && verb != "figure" || requestObjects.Has(next.Word) || !statesAfter(sentence[i+1:]))
}

// statesAfter reports whether a main verb comes before any asking word.
func statesAfter(tokens []Token) bool {
	for _, token := range tokens[:min(len(tokens), 40)] {
		if askingWords.Has(token.Word) || token.Word == "each" || token.Word == "out" {
			return false
		}
		if finiteVerbs.Has(token.Word) {
			return true
		}
	}
	return false
}
