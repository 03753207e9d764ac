package nlp

import (
	"strings"
	"unicode"
)

const (
	finiteVerbs phraseBook = " is am are was were has have had does did do not cannot isn't aren't wasn't weren't doesn't didn't don't hasn't won't can't i'm" +
		" says said lies lied tells told likes owns lives sits sat went came neither either than "
	linkingWords phraseBook = " a an the of and or in on at to for with from by de la van von vs "
	// danglingWords cannot end a sentence, so the next line goes on with it.
	danglingWords phraseBook = " the an of and or nor but than either neither whose who which that their its my your our between is are was were has have" +
		" to from with by at for mr mrs ms dr miss "

	// requestVerbs ask for the answer when they start a sentence. Some do so only before a requestObject.
	requestVerbs   phraseBook = " determine deduce identify reconstruct find match figure discover solve decide establish calculate ascertain "
	weakRequests   phraseBook = " work name say tell list give sort fill complete place put arrange rank pair assign guess state show puzzle "
	requestObjects phraseBook = " out up the each every all who whose which what where when how whether me us "
	// requestLeads start the words that may come before a request: "From the clues, ...", "Your task is to ...".
	requestLeads phraseBook = " from using use with given based by follow following read knowing now so then please try can could your you see help let just "
	requestLinks phraseBook = " , to and you please now so then can clues below information "
	solverWords  phraseBook = " you your try information logic grid these this "
	askingWords  phraseBook = " who whose which what where how "
)

func hasFiniteVerb(text string) bool {
	return finiteVerbs.hasAny(lowerWords(strings.ReplaceAll(text, "’", "'")))
}

// dangles reports whether a line stops where no sentence can.
func dangles(text string) bool {
	last := lastField(text)
	return last == "a" || strings.ContainsRune(",-‐&(/", lastRune(last)) && !isGrade(last) || danglingWords.has(strings.ToLower(last)) ||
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
	if sentence[end].IsWord() && askingWords.has(first) {
		return isBareQuestion(sentence)
	}
	if first == "the" && len(sentence) > 3 && phraseBook(" question task goal aim object challenge problem ").has(sentence[1].Word) && sentence[2].Word == "is" {
		return askingWords.has(sentence[3].Word) || len(sentence) > 4 && (isRequestAt(sentence, 4) || askingWords.has(sentence[4].Word))
	}
	if isRequestAt(sentence, 0) {
		return true
	}
	addressed, leads := false, requestLeads.has(first)
	for i := 1; leads && i < len(sentence); i++ {
		// "By noon Ann had gone to find Bob" asks nothing.
		link := sentence[i-1].Word
		addressed = addressed || solverWords.has(link) || cluesHeadings.has(link)
		if (first == "help" || requestLinks.has(link) && (addressed || link != "to" && link != "and")) && isRequestAt(sentence, i) {
			return true
		}
	}
	return false
}

// isBareQuestion tells "who owns the fish" from "who owns the fish is older than ann".
func isBareQuestion(sentence []Token) bool {
	for _, token := range sentence[min(3, len(sentence)):] {
		if finiteVerbs.has(token.Word) && token.Word != "than" {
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
	verb, next := sentence[i].Word, sentence[i+1]
	if weakRequests.has(verb) {
		return requestObjects.has(next.Word) && !statesAfter(sentence[i+1:])
	}
	if !requestVerbs.has(verb) {
		return false
	}
	named := unicode.IsDigit(firstRune(next.Word)) || next.Word == "'s" || finiteVerbs.has(next.Word)
	return !named && (verb != "match" && verb != "figure" || requestObjects.has(next.Word) || !statesAfter(sentence[i+1:]))
}

// statesAfter reports whether a main verb comes before any asking word.
func statesAfter(tokens []Token) bool {
	for _, token := range tokens[:min(len(tokens), 40)] {
		if askingWords.has(token.Word) || token.Word == "each" || token.Word == "out" {
			return false
		}
		if finiteVerbs.has(token.Word) {
			return true
		}
	}
	return false
}
