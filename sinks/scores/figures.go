package scores

import (
	"fmt"
	"html/template"
)

// HeatMap shades a score for each line and column, from none at 0 to full at the greatest.
type HeatMap struct {
	Title   string
	Columns []string
	Lines   []Line
}

func (h HeatMap) shade(score Score) template.CSS {
	greatest := 0.0
	for _, line := range h.Lines {
		for _, other := range line.Scores {
			if other.Value != nil {
				greatest = max(greatest, *other.Value)
			}
		}
	}
	if score.Value == nil || *score.Value <= 0 {
		return "none"
	}
	const fullest = 0.75
	return template.CSS(fmt.Sprintf("rgb(226 74 51 / %.2f)", fullest**score.Value/greatest))
}

// Drawing is a sequence of stops, each in one of some lanes, with what flows from one stop to a later one.
type Drawing struct {
	Title string
	Lanes []string
	Stops []Stop
	Flows []Flow
}

// Stop is a box in the lane of that index. A Marked one stands out.
type Stop struct {
	Lane        int
	Title, Text string
	Marked      bool
}

// Flow is an arrow between the stops of two indexes.
type Flow struct {
	From, To int
	Label    string
}

// sheet is a drawing laid out in pixels.
type sheet struct {
	Width, Height int
	Lanes, Stops  []box
	Flows         []arrow
}

type box struct {
	Stop
	X, Y, Width, Height int
}

type arrow struct {
	Path, Head, Label string
	X, Y              int
}

func (d Drawing) sheet() sheet {
	const margin, column, row, width, height = 140, 225, 104, 185, 46
	s := sheet{Width: margin + column*len(d.Stops), Height: row * len(d.Lanes)}
	for i, name := range d.Lanes {
		s.Lanes = append(s.Lanes, box{Stop{Title: shorten(name, 19)}, 10, i * row, s.Width, row - 8})
	}
	for i, stop := range d.Stops {
		stop.Title, stop.Text = shorten(stop.Title, 26), shorten(stop.Text, 28)
		s.Stops = append(s.Stops, box{stop, margin + i*column, stop.Lane*row + 25, width, height})
	}
	for _, flow := range d.Flows {
		// An arrow leaves and arrives by the sides that face each other, or within a lane by the tops.
		from, to := s.Stops[flow.From], s.Stops[flow.To]
		x1, y1, x2, y2, out, in := from.X+width/2, from.Y, to.X+width/2, to.Y, -1, -1
		if to.Lane > from.Lane {
			y1, out = y1+height, 1
		} else if to.Lane < from.Lane {
			y2, in = y2+height, 1
		}
		const pull = 30
		s.Flows = append(s.Flows, arrow{
			Path:  fmt.Sprintf("M%d %d C%d %d %d %d %d %d", x1, y1, x1, y1+out*pull, x2, y2+in*(pull+8), x2, y2+in*8),
			Head:  fmt.Sprintf("M%d %d l-5 %d h10 z", x2, y2, in*9),
			Label: shorten(flow.Label, 48), X: (x1 + x2) / 2, Y: (y1+y2)/2 + (out+in)*6 + 2,
		})
	}
	return s
}

func shorten(text string, most int) string {
	if letters := []rune(text); len(letters) > most {
		return string(letters[:most-1]) + "…"
	}
	return text
}
