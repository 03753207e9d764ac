package main

import (
	"slices"
	"strings"
)

// peoples ties the words for a country that WordNet's pointers leave apart.
var peoples = []string{
	"brit british briton britain uk united_kingdom great_britain", "english englishman englishwoman england",
	"scot scots scottish scotsman scotland", "welsh welshman wales", "irish irishman ireland",
	"dutch dutchman holland netherlands", "american america usa united_states", "swiss switzerland",
	"french frenchman frenchwoman france", "spaniard spanish spain", "pole polish poland", "turk turkish turkey",
	"aussie australian australia", "filipino philippine philippines", "korean korea", "czech czechia czech_republic",
}

// relatedWords ties words to their derived forms, and peoples to their countries.
func relatedWords(w *wordNet) map[string]map[string]bool {
	related := map[string]map[string]bool{}
	tie := func(words ...string) {
		for _, a := range words {
			if related[a] == nil {
				related[a] = map[string]bool{}
			}
			for _, b := range words {
				if a != b {
					related[a][b] = true
				}
			}
		}
	}
	places, inhabitants := w.below(noun, "location land#4"), w.below(noun, "inhabitant")
	ofPlace := map[*synset][]string{}
	for _, s := range w.synsets {
		for _, p := range s.pointers {
			toPlace := places[p.target] && p.target.isInstance()
			switch {
			case toPlace && p.symbol == "#m" && inhabitants[s]:
				ofPlace[p.target] = append(ofPlace[p.target], s.words[0])
			case (p.symbol == "+" || p.symbol == `\`) && p.from > 0 && s.class != adverb:
				tie(s.words[p.from-1], p.target.words[p.to-1])
				if toPlace && s.class == adjective {
					ofPlace[p.target] = append(ofPlace[p.target], s.words[p.from-1])
				}
			}
		}
	}
	for place, words := range ofPlace {
		// Basques and Catalans are not other words for Spaniards.
		tie(append(slices.DeleteFunc(words, func(word string) bool {
			return strings.Contains(word, " ") != strings.Contains(place.words[0], " ") || word[0] != place.words[0][0]
		}), place.words[0])...)
	}
	for _, group := range peoples {
		tie(wordList(group)...)
	}
	return related
}
