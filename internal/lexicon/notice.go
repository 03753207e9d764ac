package lexicon

import "embed"

// Notices holds the credits and licences of the word lists, which must go with every copy of them.
//
//go:embed data/NOTICE data/LICENSE-*
var Notices embed.FS
