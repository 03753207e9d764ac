package main

import (
	"log"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
)

// The classes, in the order of the lexicon's fields.
const (
	noun = iota
	verb
	adjective
	adverb
)

var classFiles = [...]string{"noun", "verb", "adj", "adv"}

// synset is one meaning, with the words that have it.
type synset struct {
	class int
	// file is WordNet's lexicographer file, a broad topic.
	file     int
	words    []string
	capital  []bool
	pointers []pointer
	gloss    string
	// number counts the nouns from 1.
	number int
}

// pointer relates two synsets or, if from and to are not 0, a word of each.
type pointer struct {
	symbol   string
	target   *synset
	from, to int
}

type wordNet struct {
	synsets []*synset
	// senses has each word's meanings, the commonest first.
	senses [4]map[string][]*synset
	// counts has how often each meaning of a word was tagged in running text.
	counts [4]map[string]map[int]int
}

func readLines(path ...string) []string {
	data, err := os.ReadFile(filepath.Join(path...))
	if err != nil {
		log.Fatal(err)
	}
	// WordNet's files start with an indented licence.
	return slices.DeleteFunc(strings.Split(string(data), "\n"), func(line string) bool { return line == "" || line[0] == ' ' })
}

func integer(digits string, base int) int {
	n, err := strconv.ParseInt(digits, base, 32)
	if err != nil {
		log.Fatal(err)
	}
	return int(n)
}

func plain(word string) string {
	word, _, _ = strings.Cut(word, "(")
	return strings.ToLower(strings.NewReplacer("_", " ", "-", " ").Replace(word))
}

func readWordNet(dir string) *wordNet {
	w, byOffset := &wordNet{}, map[string]*synset{}
	at := func(class int, offset string) *synset {
		key := classFiles[class] + offset
		if byOffset[key] == nil {
			byOffset[key] = &synset{class: class}
		}
		return byOffset[key]
	}
	for class, name := range classFiles {
		for _, line := range readLines(dir, "data."+name) {
			s := at(class, line[:8])
			s.parse(line, at)
			w.synsets = append(w.synsets, s)
			s.number = len(w.synsets)
		}
		w.senses[class], w.counts[class] = map[string][]*synset{}, map[string]map[int]int{}
		for _, line := range readLines(dir, "index."+name) {
			fields := strings.Fields(line)
			word := plain(fields[0])
			for _, offset := range fields[len(fields)-integer(fields[2], 10):] {
				w.senses[class][word] = append(w.senses[class][word], at(class, offset))
			}
		}
	}
	for _, line := range readLines(dir, "cntlist.rev") {
		fields := strings.Fields(line)
		word, key, _ := strings.Cut(plain(fields[0]), "%")
		counts := w.counts[[...]int{noun, verb, adjective, adverb, adjective}[key[0]-'1']]
		if counts[word] == nil {
			counts[word] = map[int]int{}
		}
		counts[word][integer(fields[1], 10)-1] += integer(fields[2], 10)
	}
	return w
}

func (s *synset) parse(line string, at func(int, string) *synset) {
	line, s.gloss, _ = strings.Cut(line, " | ")
	fields := strings.Fields(line)
	s.file = integer(fields[1], 10)
	count := integer(fields[3], 16)
	for i := range count {
		word := fields[4+2*i]
		s.words, s.capital = append(s.words, plain(word)), append(s.capital, word[0] >= 'A' && word[0] <= 'Z')
	}
	fields = fields[4+2*count:]
	for i := range integer(fields[0], 10) {
		p := fields[1+4*i:]
		s.pointers = append(s.pointers, pointer{p[0], at(strings.Index("nvar", strings.ReplaceAll(p[2], "s", "a")), p[1]), integer(p[3][:2], 16), integer(p[3][2:], 16)})
	}
}

// targets returns the synsets that s points to by any of the symbols.
func (s *synset) targets(symbols ...string) []*synset {
	var targets []*synset
	for _, p := range s.pointers {
		if slices.Contains(symbols, p.symbol) {
			targets = append(targets, p.target)
		}
	}
	return targets
}

func (s *synset) isInstance() bool { return len(s.targets("@i")) > 0 }

func (s *synset) capitalizes(word string) bool {
	i := slices.Index(s.words, word)
	return i >= 0 && s.capital[i]
}

type synsets map[*synset]bool

// below returns the named senses and all their sorts and instances. A name is
// a word with "_" for a space, and "#2" after it for any sense but the first.
func (w *wordNet) below(class int, names string) synsets {
	set := synsets{}
	var add func(*synset)
	add = func(s *synset) {
		if !set[s] {
			set[s] = true
			for _, sort := range s.targets("~", "~i") {
				add(sort)
			}
		}
	}
	for name := range strings.FieldsSeq(names) {
		word, digits, numbered := strings.Cut(plain(name), "#")
		sense := 1
		if numbered {
			sense = integer(digits, 10)
		}
		if sense > len(w.senses[class][word]) {
			log.Fatalf("WordNet has no %s %q", classFiles[class], name)
		}
		add(w.senses[class][word][sense-1])
	}
	return set
}

func (w *wordNet) total(class int, word string) int {
	total := 0
	for _, count := range w.counts[class][word] {
		total += count
	}
	return total
}

// common returns the first sense of a word, and any that has a quarter of its uses.
func (w *wordNet) common(class int, word string) []*synset {
	var common []*synset
	for i, s := range w.senses[class][word] {
		if count := w.counts[class][word][i]; i == 0 || count > 0 && 4*count >= w.total(class, word) {
			common = append(common, s)
		}
	}
	return common
}
