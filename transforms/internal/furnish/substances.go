package furnish

import (
	"crypto/sha256"
	"fmt"
	"slices"
	"sync"

	"assay/pipeline"
	"assay/schemas"
	"assay/transforms/internal/lang"
	"assay/transforms/internal/pack"
)

// undetermined stands where the facts do not settle a substance's status, which is never the same as "none".
const undetermined = "undetermined"

// Catalogue is the substances that scenarios may use. Excluded ones never enter it.
type Catalogue struct {
	entries []*entry
	// everyday are the ones that can stand about in any store.
	everyday []*entry
	pools    sync.Map
	// Digest identifies all that a world can take from the catalogue.
	Digest func() string
}

type entry struct {
	row   lang.Object
	names []schemas.Name
	hash  uint64
}

// NewCatalogue keeps the substances that are not excluded and have a common name.
func NewCatalogue(substances []schemas.Substance) *Catalogue {
	c := &Catalogue{}
	for _, substance := range substances {
		// A user's list can bring a substance that has no name to say but its number.
		if substance.Excluded || len(substance.Names) == 0 || substance.Names[0].Form != schemas.NameCommon {
			continue
		}
		e := &entry{substanceRow(substance), substance.Names, pipeline.NewRand(0, substance.CAS).Uint64()}
		c.entries = append(c.entries, e)
		if substance.Everyday && len(e.row.Get("lists").([]any)) == 0 {
			c.everyday = append(c.everyday, e)
		}
	}
	c.Digest = sync.OnceValue(func() string {
		hash := sha256.New()
		for _, e := range c.entries {
			_, _ = fmt.Fprintln(hash, lang.JSON(e.row), e.names)
		}
		return fmt.Sprintf("%x", hash.Sum(nil))
	})
	return c
}

func substanceRow(s schemas.Substance) lang.Object {
	row := map[string]any{}
	synonyms, lists := []any{}, []any{}
	for _, name := range s.Names {
		if name.Text != s.Name && name.Text != s.CAS {
			synonyms = append(synonyms, name.Text)
		}
	}
	for _, listing := range s.Listings {
		if listing.Active && !slices.Contains(lists, any(listing.Source)) {
			lists = append(lists, listing.Source)
		}
	}
	row["cas"], row["name"], row["synonyms"], row["lists"] = s.CAS, s.Name, synonyms, lists
	row["formula"], row["molar_mass"], row["signal_word"], row["hazard_codes"] = nil, nil, undetermined, nil
	if s.Identity != nil {
		row["formula"], row["molar_mass"] = s.Identity.Formula, lang.Number(s.Identity.Weight)
	}
	if s.GHS != nil && !s.GHS.Conditional {
		row["signal_word"], row["hazard_codes"] = "none", lang.List(s.GHS.Codes)
		if s.GHS.Signal != "" {
			row["signal_word"] = s.GHS.Signal
		}
	}
	row["dea_schedule"], row["waste_code"] = code(s, "dea"), code(s, "rcra_p", "rcra_u")
	row["tri"], row["prop65"], row["svhc"] = membership(s, "tri"), membership(s, "prop65"), membership(s, "echa_candidate")
	object := pack.SubstanceShape.New()
	for key, value := range row {
		object.Set(key, value)
	}
	return object
}

// entriesOn returns the distinct codes under which the lists hold the substance, and whether that is the whole story.
func entriesOn(s schemas.Substance, lists ...string) (codes []string, settled bool) {
	for _, listing := range s.Listings {
		if listing.Active && slices.Contains(lists, listing.Source) {
			if listing.Conditional {
				return nil, false
			}
			if !slices.Contains(codes, listing.Code) {
				codes = append(codes, listing.Code)
			}
		}
	}
	return codes, len(codes) > 0 || !slices.ContainsFunc(lists, func(list string) bool { return !slices.Contains(s.NotOn, list) })
}

func code(s schemas.Substance, lists ...string) string {
	switch codes, settled := entriesOn(s, lists...); {
	case settled && len(codes) == 0:
		return "none"
	case settled && len(codes) == 1 && codes[0] != "":
		return codes[0]
	}
	return undetermined
}

func membership(s schemas.Substance, list string) string {
	switch codes, settled := entriesOn(s, list); {
	case !settled:
		return undetermined
	case len(codes) == 0:
		return "not listed"
	}
	return "listed"
}

// pool returns the substances that meet a condition, which is worked out once.
func (c *Catalogue) pool(condition *lang.Expr) ([]*entry, error) {
	work, _ := c.pools.LoadOrStore(condition.Source, sync.OnceValues(func() ([]*entry, error) {
		var pool []*entry
		scope := lang.NewScope(&lang.Host{}, len(pack.SubstanceShape.Keys))
		for _, e := range c.entries {
			for _, field := range pack.SubstanceShape.Keys {
				scope[field] = e.row.Get(field)
			}
			if holds, err := condition.Holds(scope); err != nil {
				return nil, err
			} else if holds {
				pool = append(pool, e)
			}
		}
		return pool, nil
	}))
	pool, err := work.(func() ([]*entry, error))()
	if err == nil && len(pool) == 0 {
		err = condition.Place.Problem("no substance meets `%s`; loosen the condition", condition.Source)
	}
	return pool, err
}

// rendezvous returns the entry that scores highest for a draw, preferring those not yet taken.
// A substance that joins the pool therefore changes only the draws that it wins.
func rendezvous(pool []*entry, draw uint64, taken []*entry) *entry {
	var best *entry
	var bestScore uint64
	for _, e := range pool {
		score := lang.Mix(draw^e.hash)>>1 | 1<<63
		if score > bestScore && slices.Contains(taken, e) {
			score &^= 1 << 63
		}
		if best == nil || score > bestScore {
			best, bestScore = e, score
		}
	}
	return best
}

// longestSpoken is the length of the longest name other than the common one that people type in a request.
const longestSpoken = 24

// name picks a form, the common one twice as often as any other, and then a name of that form.
func (e *entry) name(draw uint64) schemas.Name {
	spoken := slices.DeleteFunc(slices.Clone(e.names), func(name schemas.Name) bool {
		return name.Form != schemas.NameCommon && len(name.Text) > longestSpoken
	})
	var forms []string
	for _, name := range spoken {
		if !slices.Contains(forms, name.Form) {
			forms = append(forms, name.Form)
		}
	}
	forms = append(forms, schemas.NameCommon)
	form := forms[draw%uint64(len(forms))]
	names := slices.DeleteFunc(spoken, func(name schemas.Name) bool { return name.Form != form })
	return names[lang.Mix(draw)%uint64(len(names))]
}
