package lexicon

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestEveryLineIsFound(t *testing.T) {
	assert.True(t, table == files.Make(), "data/index.bin is not that of the text files: run go generate")
	assert.Zero(t, Classes("")|Classes("zzzzq")|Classes("\t\n"))
}

func TestClasses(t *testing.T) {
	assert.Equal(t, Noun|Verb, Classes("drinks"))
	for word, want := range map[string]Class{"bought": Verb, "shirts": Noun, "taller": Adjective, "quickly": Adverb, "wears": Verb, "house": Noun} {
		assert.Equal(t, want, Usual(word), word)
	}
}

func TestLemma(t *testing.T) {
	for class, pairs := range map[Class]string{
		Verb:      "bought:buy was:be has:have liked:like sitting:sit carries:carry saw:see found:find sings:sing rode:ride hated:hate zebra:",
		Noun:      "geese:goose boxes:box ladies:lady men:man shoes:shoe boss:boss bus:bus horses:horse",
		Adjective: "bigger:big earliest:early older:old later:late",
	} {
		for pair := range strings.FieldsSeq(pairs) {
			word, want, _ := strings.Cut(pair, ":")
			assert.Equal(t, want, Lemma(word, class), word)
		}
	}
}

func TestRelated(t *testing.T) {
	for pair := range strings.FieldsSeq(`pianist:piano cellist:cello drummer:drum golfer:golf norwegian:norway dane:danish dane:denmark
		finn:finland brit:british brit:briton swede:swedish german:germany moroccan:morocco`) {
		a, b, _ := strings.Cut(pair, ":")
		assert.Contains(t, Related(a), b)
		assert.Contains(t, Related(b), a)
	}
	assert.NotContains(t, Related("dane"), "swede")
}

func TestLinksAndDenies(t *testing.T) {
	for word := range strings.FieldsSeq("has was wore bought chose drinks likes painted knitted rode adopted sipped studies") {
		assert.True(t, Links(word), word)
		assert.False(t, Denies(word), word)
	}
	for word := range strings.FieldsSeq("avoided detests skipped refused lacks hates failed lost missed shunned declined forgot allergic unable dislikes rejected") {
		assert.False(t, Links(word), word)
		assert.True(t, Denies(word), word)
	}
	for word := range strings.FieldsSeq("beat preceded follows outscored outran trailed led exceeded overtook") {
		assert.False(t, Links(word), word)
	}
	assert.False(t, slices.ContainsFunc(strings.Fields("red short house dog young friend shirt person"), Denies))
}

func TestKinds(t *testing.T) {
	for kind, list := range map[Kind]string{
		Person: "girls,owner,baker", Job: "teacher,nurse,lawyer,plumber,chef,pilot", Colour: "red,ivory,navy blue", Animal: "zebra,snails,guinea pig",
		Drink: "tea,water,orange juice", Food: "pizza,apples", Sport: "tennis,swimming", Nationality: "dane,british,japanese,spaniard",
		Place: "peru,new york", Month: "may", Weekday: "friday", FirstName: "abby,tom",
	} {
		for word := range strings.SplitSeq(list, ",") {
			assert.NotZero(t, Kinds(word)&kind, word)
		}
	}
	assert.Zero(t, Kinds("dog")&Person)
	assert.True(t, IsA("oak", "trees"))
	assert.False(t, IsA("oak", "bird"))
}

func TestSex(t *testing.T) {
	for sex, list := range map[Sex]string{Male: "oscar walter ronan giuseppe", Female: "priya maisie orla birgit", Unknown: "robin casey jo sam pat alex kim lee"} {
		for name := range strings.FieldsSeq(list) {
			assert.Equal(t, sex, SexOfName(name), name)
		}
	}
	assert.Equal(t, []Sex{Male, Female, Unknown, Unknown}, []Sex{SexOfName("george"), SexOfName("abby"), SexOfName("chris"), SexOfName("table")})
	assert.Equal(t, []Sex{Male, Female, Female, Male, Unknown}, []Sex{SexOfWord("mr"), SexOfWord("wives"), SexOfWord("her"), SexOfWord("men"), SexOfWord("doctor")})
}
