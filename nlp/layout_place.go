package nlp

import (
	"context"
	"slices"
	"strings"

	"github.com/nlsolve/nlsolve/internal/wordlist"
	"github.com/nlsolve/nlsolve/model"
)

// statement is some whole lines of a paragraph, as sentences.
type statement struct {
	excerpt
	sentences [][]Token
	lines     int
}

func newStatement(lines []textLine) statement {
	text := joinLines(lines)
	return statement{text, Sentences(text.tokens()), len(lines)}
}

// place puts each block's words in the story, the clues, the questions or the choices.
func (l *layouter) place(ctx context.Context, blocks []textBlock) {
	// Where clues are marked out, all else is story.
	marked := slices.ContainsFunc(blocks, func(b textBlock) bool { return b.kind == itemLine || b.kind == speechLine })
	section, choosing := sectionLine, false
	if marked {
		l.doc.Clues = make([]Passage, 0, min(len(blocks), model.MaxClues+1))
	}
	for i, block := range blocks {
		if len(l.doc.Clues) > model.MaxClues || ctx.Err() != nil {
			return
		}
		l.paragraph++
		switch block.kind {
		case takenLine:
			if section == choicesLine {
				section = sectionLine
			}
		case cluesLine, choicesLine, sectionLine:
			section = block.kind
		case itemLine, speechLine:
			choosing = block.label.isLetter() && (section == choicesLine || choosing && !block.label.isFirst() || l.startsChoices(blocks[i:]))
			l.placeItem(block, choosing)
			if section == cluesLine {
				section = sectionLine
			}
		default:
			announced := section == cluesLine && (i+1 == len(blocks) || blocks[i+1].kind != itemLine)
			l.placeProse(block, announced, marked, l.isSpacedOut(blocks, i))
		}
	}
}

// startsChoices reports whether the lettered items from here on are replies to the question just asked.
func (l *layouter) startsChoices(blocks []textBlock) bool {
	questions := l.doc.Questions
	if !blocks[0].label.isFirst() || len(questions) == 0 || questions[len(questions)-1].Paragraph != l.paragraph-1 {
		return false
	}
	question := lowerWords(questions[len(questions)-1].Text)
	if slices.Contains(question, "following") && slices.Contains(question, "which") && !cluesHeadings.HasAny(question) || slices.Contains(question, "true") {
		return true
	}
	for _, block := range blocks[:min(len(blocks), 3)] {
		if text := block.lines[0].text; block.label.isLetter() && (hasFiniteVerb(text) || len(typedWords(text)) > 2 && !strings.Contains(text, ",")) {
			return len(l.doc.Clues) > 1 && !l.doc.Clues[len(l.doc.Clues)-1].isLettered()
		}
	}
	return true
}

func (p Passage) isLettered() bool { return itemLabel{text: p.Label}.isLetter() }

func (l *layouter) placeItem(block textBlock, choice bool) {
	item := newStatement(block.lines)
	if choice {
		l.add(&l.doc.Choices, item.excerpt, slices.Concat(item.sentences...), strings.ToUpper(block.label.text))
		return
	}
	speaks, _ := readSpeaker(item.text)
	l.addClue(item, block.label.text, block.kind == speechLine || speaks)
}

// addClue adds a statement as one clue, less the questions that it starts or ends with.
func (l *layouter) addClue(s statement, label string, spoken bool) {
	start, end := 0, len(s.sentences)
	for !spoken && start < end && asksSomething(s.sentences[start]) {
		start++
	}
	for !spoken && start < end && asksSomething(s.sentences[end-1]) {
		end--
	}
	if end == start+1 {
		l.add(&l.doc.Clues, s.excerpt, s.sentences[start], label)
	} else {
		l.add(&l.doc.Clues, s.excerpt, slices.Concat(s.sentences[start:end]...), label)
	}
	for _, question := range slices.Concat(s.sentences[:start], s.sentences[end:]) {
		l.add(&l.doc.Questions, s.excerpt, question, label)
	}
}

func (l *layouter) add(to *[]Passage, source excerpt, tokens []Token, label string) {
	if slices.ContainsFunc(tokens, Token.IsWord) {
		passage := source.passageOf(tokens)
		passage.Label, passage.Paragraph = label, l.paragraph
		*to = append(*to, passage)
	}
}

// addSentences adds each sentence of a statement on its own, to the questions if it asks.
func (l *layouter) addSentences(to *[]Passage, s statement) {
	for _, sentence := range s.sentences {
		if asksSomething(sentence) {
			l.add(&l.doc.Questions, s.excerpt, sentence, "")
		} else {
			l.add(to, s.excerpt, sentence, "")
		}
	}
}

// placeProse decides whether a paragraph is story, a clue on each line, or a clue in each sentence.
func (l *layouter) placeProse(block textBlock, announced, marked, spacedOut bool) {
	// Which sentences name an option matters only where nothing else tells clues from story.
	judged := !announced && !marked && !block.lines[0].marked
	var listed map[string]int
	if judged {
		listed = l.listedWords()
	}
	var parts []statement
	lines, sentences, naming := 0, 0, 0
	for _, group := range l.statements(block.lines) {
		part := newStatement(group)
		parts, lines = append(parts, part), lines+part.lines
		for _, sentence := range part.sentences {
			if !asksSomething(sentence) {
				sentences++
				if judged && slices.ContainsFunc(sentence, func(t Token) bool { return listed[t.Word] > 0 }) {
					naming++
				}
			}
		}
	}
	afterLists := len(l.doc.Lists) > 0 && l.doc.Lists[0].Options[0].Span.Start < block.lines[0].span().Start
	byLine := len(parts) > 1 && sentences*2 <= len(parts)*3 && (afterLists || announced || lines*3 <= len(parts)*4 || len(parts) > 5) || len(parts) > 2 && lines == len(parts)
	clues := announced
	if judged {
		clues = afterLists && naming*2 >= sentences || (byLine && len(parts) > 2 || spacedOut) && (len(listed) == 0 || naming*2 >= sentences)
	}
	opening := !announced && len(l.doc.Story)+len(l.doc.Clues) == 0
	scene := 0
	if clues && !announced {
		scene = sceneLength(parts, opening && !afterLists)
		clues = afterLists || spacedOut || len(parts)-scene > 2
	}
	for i, part := range parts {
		switch {
		case !clues || i < scene || lastRune(part.text) == ':':
			l.addSentences(&l.doc.Story, part)
		case byLine || spacedOut:
			l.paragraph++
			l.addClue(part, "", false)
		default:
			l.addSentences(&l.doc.Clues, part)
		}
	}
}

// isSpacedOut reports whether block i is one of three or more one-line sentences with blank lines between.
func (l *layouter) isSpacedOut(blocks []textBlock, i int) bool {
	single := func(j int) bool {
		if j < 0 || j >= len(blocks) || blocks[j].kind != proseLine || len(blocks[j].lines) > 1 {
			return false
		}
		text := blocks[j].lines[0].text
		return len(text) < 200 && lastRune(text) != '?' && !strings.Contains(text, ". ")
	}
	return single(i) && (single(i-1) && (single(i-2) || single(i+1)) || single(i+1) && single(i+2))
}

const sceneOpeners wordlist.List = "there two three four five six seven eight nine ten each every several some"

// sceneLength counts the lines that set the scene above the clues, with no blank line between.
func sceneLength(parts []statement, opening bool) int {
	n := 0
	for i, part := range parts[:min(len(parts)-1, 6)] {
		if len(part.sentences) == 0 {
			continue
		}
		first := part.sentences[0][0].Word
		switch {
		case lastRune(part.text) == ':' && opening, i < len(parts)-2 && opening && asksSomething(part.sentences[len(part.sentences)-1]):
			n = i + 1
		case opening && i == n && (sceneOpeners.Has(first) || allDigits(first) || len(part.sentences) > 1 || strings.Count(part.text, ",") >= 2 && !strings.Contains(part.text, "different")):
			n = i + 1
		}
	}
	return n
}

func (l *layouter) namesOption(text string) bool {
	listed := l.listedWords()
	return slices.ContainsFunc(lowerWords(text), func(word string) bool { return listed[word] > 0 })
}
