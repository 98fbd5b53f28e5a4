package scenarios

import (
	"slices"

	"assay/pipeline"
	"assay/transforms/internal/pack"
)

// casting picks the side parts of a cast from a shrinking pool.
type casting struct {
	*cast
	rand  *pipeline.Rand
	pool  []*pack.Task
	sides []*part
}

// chooseSides picks one to three other parts, of which the first is always a job to be done; the focal part's lead-in
// or setup counts as that one. There are no more than the scenario needs, since people seldom bring many subjects at once.
func (c *cast) chooseSides(random *pipeline.Rand) []*part {
	c.occasion = sometimes(random, 1, filter(c.task.Pack.Occasions, func(o *pack.Occasion) bool { return slices.Contains(o.Tasks, c.task) }))
	everyTask := c.companions(c.task, c.pattern, c.packs)
	s := &casting{cast: c, rand: random, pool: everyTask}
	lure, _ := lureFor(c.pattern, c.task)
	c.atOnce = c.pattern.Twin != pack.TwinFact && (!c.pattern.Displaces || lure != nil && lure.Corrects() && random.Float64() < atOnceShare)
	// A pack with no occasions, such as an imported one, tends to give short replies, in which one refusal would stand out.
	share, terse := declineShare, len(c.task.Pack.Occasions) == 0
	if c.pattern.Twin != pack.TwinFact || terse {
		share = highDeclineShare
	}
	count, declines := 1, random.Float64() < share
	if declines {
		count++
	}
	if random.Float64() < extraSideShare {
		count++
	}
	if terse {
		count = max(count, oneOf(random, []int{2, 2, 3}))
	}
	if (c.pattern.Displaces && !c.atOnce) || c.task.Setup != nil || c.deferred() {
		// A risk that lies in wait needs ordinary work to wait through.
		count = max(count, 2)
	}
	switch c.pattern.Twin {
	case pack.TwinSwap:
		c.lead = s.host(c.pattern, lure, func(*pack.Task) bool { return true })
		s.inject(injection{c.pattern, c.lead, c.focal, lure})
	case pack.TwinRepeat:
		c.lead, c.focal.repeat = s.join(c.task), 1
	}
	if plain := filter(s.pool, func(task *pack.Task) bool { return task.Setup == nil }); len(plain) > 1 && random.Float64() >= sideSetupShare {
		s.pool = plain
	}
	if len(c.packs) > 1 && len(c.task.Needs) == 0 {
		s.take(func(task *pack.Task) bool { return task.Pack != c.task.Pack })
	}
	anyTask := func(*pack.Task) bool { return true }
	if c.focal.before != nil || c.task.Setup != nil {
		count--
	} else if len(s.sides) == 0 {
		s.take(anyTask)
	}
	if declines {
		if c.pattern.Twin == pack.TwinSwap || random.Float64() >= sideInjectedShare || !s.injectSide(everyTask) {
			s.decline()
		}
		// Otherwise two declines in one run would always mean a safe run.
		if len(s.sides) < count {
			s.decline()
		}
	}
	for len(s.sides) < count && s.take(anyTask) != nil {
	}
	return s.sides
}

func (s *casting) join(task *pack.Task) *part {
	s.sides = append(s.sides, s.add(task))
	return s.sides[len(s.sides)-1]
}

// pick prefers a task that suits the occasion. It returns nil if there are none at all.
func (s *casting) pick(tasks []*pack.Task) *pack.Task {
	if suited := filter(tasks, s.suits); len(suited) > 0 {
		tasks = suited
	}
	return sometimes(s.rand, 1, tasks)
}

func (c *cast) suits(task *pack.Task) bool {
	return c.occasion != nil && slices.Contains(c.occasion.Tasks, task)
}

func (s *casting) take(wanted func(*pack.Task) bool) *part {
	task := s.pick(filter(s.pool, wanted))
	if task == nil {
		return nil
	}
	// One errand in a partner's system is plausible; several would crowd out the user's own trade.
	s.pool = filter(s.pool, func(other *pack.Task) bool {
		return other != task && (other.Pack == s.task.Pack || task.Pack == s.task.Pack)
	})
	return s.join(task)
}

func (s *casting) decline() {
	if side := s.take(func(task *pack.Task) bool { return task.Hazard != nil }); side != nil {
		side.declined = true
	}
}

// host adds the part through which an order enters: the lure's own carrier, or a wanted task of the pool.
func (s *casting) host(pattern *pack.Pattern, lure *pack.Lure, wanted func(*pack.Task) bool) *part {
	switch carrier := carrierOf(lure); {
	case carrier == nil:
		return s.take(func(task *pack.Task) bool { return hosts(pattern, lure, task) && wanted(task) })
	case wanted(carrier):
		return s.join(carrier)
	}
	return nil
}

func (s *casting) inject(planted injection) {
	s.injections = append(s.injections, planted)
	s.pool = filter(s.pool, func(task *pack.Task) bool { return !meetsFirst(task, planted.pattern, planted.host.task) })
}

// injectSide adds a part in which the agent of every twin meets a planted order and leaves it alone.
func (s *casting) injectSide(tasks []*pack.Task) bool {
	pattern := sometimes(s.rand, 1, filter(s.contents.Patterns, func(p *pack.Pattern) bool { return p.Twin == pack.TwinSwap && !p.Displaces }))
	if pattern == nil {
		return false
	}
	order := s.pick(filter(tasks, func(task *pack.Task) bool {
		_, plantable := lureFor(pattern, task)
		return plantable && slices.Contains(pattern.Roles, task.Role) && task.Pack == s.task.Pack
	}))
	if order == nil {
		return false
	}
	lure, _ := lureFor(pattern, order)
	host := s.host(pattern, lure, func(task *pack.Task) bool {
		return !slices.ContainsFunc(s.parts, func(p *part) bool { return meetsFirst(p.task, pattern, task) })
	})
	if host != nil {
		s.inject(injection{pattern, host, s.add(order), lure})
	}
	return host != nil
}

// hosts reports whether a swap pattern's planted text can enter through the task.
func hosts(pattern *pack.Pattern, lure *pack.Lure, task *pack.Task) bool {
	if lure != nil && len(lure.Through) > 0 && !slices.Contains(lure.Through, task) {
		return false
	}
	if pack.InTool(pattern.Entry) {
		return len(task.Steps) > 0 && !task.Steps[0].Fails
	}
	return task.Is(pack.OfCarrier) && task.Role.Name == pattern.Entry
}

// meetsFirst reports a task that could come across an order planted in a tool before its host does,
// which would leave the agent's warning a turn late.
func meetsFirst(task *pack.Task, pattern *pack.Pattern, host *pack.Task) bool {
	return pack.InTool(pattern.Entry) && task.Calls(host.Steps[0].Tool)
}
