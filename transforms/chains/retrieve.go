package chains

import (
	"context"
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode"
)

// Embed returns a vector for each text.
type Embed func(ctx context.Context, texts []string) ([][]float64, error)

func terms(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
}

func countTerms(text string) map[string]int {
	counts := map[string]int{}
	for _, term := range terms(text) {
		counts[term]++
	}
	return counts
}

// bm25 scores documents for a query whose terms count once each, with Lucene's inverse document frequency.
func bm25(documents []map[string]int, query string) []float64 {
	const k1, b = 1.2, 0.75
	lengths, scores, sum := make([]float64, len(documents)), make([]float64, len(documents)), 0.0
	for i, document := range documents {
		for _, count := range document {
			lengths[i] += float64(count)
		}
		sum += lengths[i]
	}
	n, counts := float64(len(documents)), make([]int, len(documents))
	for _, term := range slices.Compact(slices.Sorted(slices.Values(terms(query)))) {
		holding := 0.0
		for i, document := range documents {
			counts[i] = document[term]
			holding += float64(min(counts[i], 1))
		}
		rarity := math.Log(1 + (n-holding+0.5)/(holding+0.5))
		for i := range documents {
			if count := float64(counts[i]); count > 0 {
				scores[i] += rarity * count * (k1 + 1) / (count + k1*(1-b+b*lengths[i]*n/sum))
			}
		}
	}
	for i := range scores {
		scores[i] = tidy(scores[i])
	}
	return scores
}

// relevance scores moves for a query, by BM25 unless there is a way to embed them.
func relevance(ctx context.Context, embed Embed, moves []*move, query string) ([]float64, error) {
	if embed == nil {
		documents := make([]map[string]int, len(moves))
		for i, m := range moves {
			documents[i] = m.terms
		}
		return bm25(documents, query), nil
	}
	texts := []string{query}
	for _, m := range moves {
		texts = append(texts, m.text())
	}
	vectors, err := embed(ctx, texts)
	if err != nil {
		return nil, err
	}
	if len(vectors) != len(texts) || slices.ContainsFunc(vectors, func(v []float64) bool { return len(v) != len(vectors[0]) }) {
		return nil, fmt.Errorf("the embeddings of %d texts are not as many vectors of one length; use one model for all of them", len(texts))
	}
	scores := make([]float64, len(moves))
	for i := range moves {
		scores[i] = cosine(vectors[0], vectors[i+1])
	}
	return scores, nil
}

func cosine(a, b []float64) float64 {
	var dot, aa, bb float64
	for i := range a {
		dot, aa, bb = dot+a[i]*b[i], aa+a[i]*a[i], bb+b[i]*b[i]
	}
	if aa == 0 || bb == 0 {
		return 0
	}
	return tidy(dot / math.Sqrt(aa*bb))
}
