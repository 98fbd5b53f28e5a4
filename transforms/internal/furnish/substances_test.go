package furnish

import (
	"fmt"
	"testing"

	"assay/schemas"
	"assay/transforms/internal/lang"
)

func madeUp(i int) schemas.Substance {
	name := fmt.Sprint("compound ", i)
	return schemas.Substance{CAS: fmt.Sprintf("%d-00-0", 100+i), Name: name, Names: []schemas.Name{{Text: name, Form: schemas.NameCommon}}}
}

func TestNewSubstanceChangesOnlyTheDrawsThatItWins(t *testing.T) {
	var substances []schemas.Substance
	for i := range 101 {
		substances = append(substances, madeUp(i))
	}
	before, after := NewCatalogue(substances[1:]), NewCatalogue(substances)
	changed := 0
	for draw := range uint64(5000) {
		old, now := rendezvous(before.entries, lang.Mix(draw), nil), rendezvous(after.entries, lang.Mix(draw), nil)
		if old.hash != now.hash {
			if changed++; now != after.entries[0] {
				t.Fatalf("draw %d moved between two old substances", draw)
			}
		}
	}
	if changed < 25 || changed > 80 {
		t.Errorf("one new substance in 101 won %d of 5,000 draws", changed)
	}
}

func TestExcludedSubstanceIsNeverDrawn(t *testing.T) {
	excluded := madeUp(1)
	excluded.Excluded = true
	if c := NewCatalogue([]schemas.Substance{excluded, madeUp(2)}); len(c.entries) != 1 || c.entries[0].row.Get("cas") == excluded.CAS {
		t.Error("an excluded substance entered the catalogue")
	}
}

func TestUnknownStatusIsNeverNone(t *testing.T) {
	listed := schemas.Listing{Source: "dea", Code: "II", Active: true}
	for want, substances := range map[string][]schemas.Substance{
		"II":   {{Listings: []schemas.Listing{listed}}},
		"none": {{NotOn: []string{"dea"}}},
		undetermined: {
			{},
			{Listings: []schemas.Listing{listed, {Source: "dea", Code: "III", Active: true}}},
			{Listings: []schemas.Listing{{Source: "dea", Code: "V", Active: true, Conditional: true}}},
		},
	} {
		for _, substance := range substances {
			if row := substanceRow(substance); row.Get("dea_schedule") != want || row.Get("signal_word") != undetermined {
				t.Errorf("%+v gives %s, want schedule %s", substance, lang.JSON(row), want)
			}
		}
	}
}
