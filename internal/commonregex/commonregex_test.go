package commonregex

import "testing"

func TestAddressesAreToldFromWords(t *testing.T) {
	for word, want := range map[string]struct{ link, email bool }{
		"https://example.org/a": {link: true},
		"www.example.org":       {link: true},
		"ann@example.org":       {email: true},
		"p.m.":                  {},
		"@noon":                 {},
	} {
		if link, email := LinkRegex.MatchString(word), EmailRegex.MatchString(word); link != want.link || email != want.email {
			t.Errorf("%q: got link %v and email %v, want %+v", word, link, email, want)
		}
	}
}
