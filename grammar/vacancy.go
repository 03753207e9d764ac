package grammar

import (
	"context"
	"fmt"
	"slices"

	"github.com/nlsolve/nlsolve/model"
	"github.com/nlsolve/nlsolve/nlp"
	"github.com/nlsolve/nlsolve/solver"
)

// A guessed category may lack an option that is an everyday word: the puzzle among souvenirs.
// The clue that names it is then left with nothing to speak of, which shows where the word is.

// mostStrays bounds the words that are tried.
const mostStrays = 6

// withVacancyFilled gives an unnamed option a noun from a clue that could not be read. It
// returns nil unless every clue is then read, and only one such way leaves one solution.
func (d *draft) withVacancyFilled(ctx context.Context) (*draft, error) {
	var filled *draft
	for _, vacancy := range d.vacancies() {
		for _, word := range d.strays() {
			if *d.budget <= 0 {
				return nil, nil
			}
			guess := d.guess
			guess.Categories = slices.Clone(guess.Categories)
			c := &guess.Categories[vacancy.Category]
			c.Options = slices.Clone(c.Options)
			c.Options[vacancy.Option].Label = word
			guess.Assumptions = append(slices.Clip(guess.Assumptions), fmt.Sprintf("Took %q for one of the %s.", word, c.Name))
			other := newDraft(d.doc, guess)
			other.budget, other.contested = d.budget, true
			switch err := other.settle(ctx); {
			case err != nil:
				return nil, err
			case other.status != solver.Solved || other.unread():
			case filled != nil:
				return nil, nil
			default:
				filled = other
			}
		}
	}
	return filled, nil
}

// vacancies finds the options that are the only unnamed one of a category with no order.
func (d *draft) vacancies() (found []model.Ref) {
	unnamed := func(option model.Option) bool { return option.Label == "" }
	for c, made := range d.guess.Categories {
		if o := slices.IndexFunc(made.Options, unnamed); o >= 0 && made.Guessed && d.categories[c].scale == nil && !slices.ContainsFunc(made.Options[o+1:], unnamed) {
			found = append(found, model.Ref{Category: c, Option: o})
		}
	}
	return found
}

// strays lists the nouns of the unread clues that the story does not use, or none if there are too many.
func (d *draft) strays() (words []string) {
	common := func(token nlp.Token) bool {
		return d.themed(token.Word) || personNouns.Has(singular(token.Word)) || d.uses[token.Word] > 2
	}
	for _, s := range d.sources {
		if s.fault == nil || d.isChat(s) {
			continue
		}
		for _, sentence := range s.sentences {
			symbols, _ := tidy(d.newLabeller(sentence).likeliest())
			for _, noun := range symbols {
				own := slices.DeleteFunc(slices.Clone(noun.tokens), common)
				if len(own) > 0 && noun.is(kNoun) && noun.sense == "" && !slices.Contains(words, d.spanText(spanOf(own))) {
					words = append(words, d.spanText(spanOf(own)))
				}
			}
		}
	}
	if len(words) > mostStrays {
		return nil
	}
	return words
}
