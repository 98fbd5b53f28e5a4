package lang

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/compiler"
	"github.com/expr-lang/expr/conf"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"
	"github.com/expr-lang/expr/vm"

	"assay/pipeline"
)

const (
	maxExprNodes = 400
	maxLoopDepth = 3
	maxLoopSteps = 200_000
)

// builtins are the library's functions that are deterministic and cannot blow up a value.
var builtins = strings.Fields(`abs all any ceil concat count filter find first float floor int last len lower
	map max mean min none one reverse sort sortBy sum take trim uniq upper`)

// Expr is a checked expression. Evaluation always ends, and depends on the scope alone.
type Expr struct {
	Place  Place
	Source string
	// path is set for a variable with fields, which most placeholders are; it needs no program.
	path []string
	// Any other expression has direct, or else a program.
	direct  direct
	program func() (*vm.Program, error)
	// variables are those that the program reads.
	variables []string
}

var dottedPath = regexp.MustCompile(`^[A-Za-z_]\w*(\.[A-Za-z_]\w*)*$`)

// ParseExpr checks the syntax of an expression and every name in it.
func ParseExpr(source string, place Place, names Names) (*Expr, error) {
	e := &Expr{Place: place, Source: strings.TrimSpace(source)}
	check := &checker{names: names, place: place}
	if dottedPath.MatchString(e.Source) && !slices.Contains([]string{"true", "false", "nil"}, e.Source) {
		e.path = strings.Split(e.Source, ".")
		check.variable(e.path[0])
		for _, name := range e.path[1:] {
			check.field(name)
		}
		return e, e.wrap(check.err)
	}
	tree, err := parser.ParseWithConfig(e.Source, settings())
	if err != nil {
		return nil, e.wrap(err)
	}
	ast.Walk(&tree.Node, survey{check})
	ast.Walk(&tree.Node, check)
	if check.err == nil {
		e.direct = directOf(tree.Node)
	}
	if e.direct == nil {
		e.variables = check.variables
		e.program = sync.OnceValues(func() (*vm.Program, error) { return compiler.Compile(tree, settings()) })
	}
	return e, e.wrap(check.err)
}

func (e *Expr) wrap(err error) error {
	if err == nil {
		return nil
	}
	message := err.Error()
	if located, ok := errors.AsType[*file.Error](err); ok {
		message = located.Message
	}
	source := []rune(e.Source)
	if len(source) > 90 {
		source = append(source[:90], '…')
	}
	return e.Place.Problem("in `%s`: %s", string(source), message)
}

// Variable returns the name of the variable that the expression consists of, or "".
func (e *Expr) Variable() string {
	if len(e.path) == 1 {
		return e.path[0]
	}
	return ""
}

// Eval returns the expression's value.
func (e *Expr) Eval(scope Scope) (any, error) {
	if e.path != nil {
		value := Lookup(scope, e.path[0])
		for _, name := range e.path[1:] {
			var err error
			if value, err = field(value, name); err != nil {
				return nil, e.wrap(err)
			}
		}
		return value, nil
	}
	m := machines.Get().(*machine)
	value, err := m.run(e, scope)
	machines.Put(m)
	if err == nil {
		value, err = settled(value)
	}
	return value, e.wrap(err)
}

// machine evaluates one expression at a time. A program runs over a flat copy of the variables that it reads.
type machine struct {
	frame     frame
	vm        vm.VM
	variables Scope
}

var machines = sync.Pool{New: func() any { return &machine{variables: Scope{}} }}

func (m *machine) run(e *Expr, scope Scope) (any, error) {
	host := hostOf(scope)
	host.steps = 0
	if e.direct != nil {
		return m.frame.run(e.direct, scope, host)
	}
	program, err := e.program()
	if err != nil {
		return nil, err
	}
	clear(m.variables)
	m.variables[hostKey] = host
	for _, name := range e.variables {
		m.variables[name] = Lookup(scope, name)
	}
	return m.vm.Run(program, m.variables)
}

// Holds evaluates a condition.
func (e *Expr) Holds(scope Scope) (bool, error) {
	value, err := e.Eval(scope)
	if truth, ok := value.(bool); ok || err != nil || value == nil {
		return truth, err
	}
	return false, e.wrap(fmt.Errorf("a condition must be true or false, not %s; compare it with something", JSON(value)))
}

// field is member for a name, which it need not box unless the field is missing.
func field(value any, name string) (any, error) {
	if object, ok := value.(Object); ok {
		if item, ok := object.Lookup(name); ok {
			return item, nil
		}
	}
	return member(value, name)
}

// member reads a field or an element. Anything of nil is nil, and so is an element past the end.
func member(value, key any) (any, error) {
	switch v := value.(type) {
	case nil:
		return nil, nil
	case Object:
		name := Text(key)
		if item, ok := v.Lookup(name); ok {
			return item, nil
		}
		return nil, fmt.Errorf("there is no field %q; %s", name, pipeline.Suggest(name, ShapeOf(v).Keys))
	case []any:
		if i, ok := key.(int); ok {
			if i < 0 || i >= len(v) {
				return nil, nil
			}
			return v[i], nil
		}
	}
	return nil, fmt.Errorf("%.60s has no field %v", JSON(value), key)
}

var settings = sync.OnceValue(func() *conf.Config {
	config := conf.New(Scope{})
	config.MaxNodes = maxExprNodes
	register(config)
	return config
})

// checker refuses what is unknown or unbounded, and routes fields, objects and loops through our functions.
type checker struct {
	names     Names
	place     Place
	callees   []ast.Node
	variables []string
	err       error
}

// survey is the first pass, over the tree as it was written.
type survey struct{ *checker }

func (m survey) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.CallNode:
		m.callees = append(m.callees, n.Callee)
	case *ast.VariableDeclaratorNode, *ast.SequenceNode:
		m.fail("an expression cannot declare variables; name the value under given, let or load")
	case *ast.PredicateNode:
		if loopDepth(n) > maxLoopDepth {
			m.fail("loops nest more than %d deep, which could run without end; use get or where", maxLoopDepth)
		}
	}
}

func loopDepth(loop *ast.PredicateNode) int {
	deepest := 0
	ast.Find(loop.Node, func(node ast.Node) bool {
		if inner, ok := node.(*ast.PredicateNode); ok && deepest < maxLoopDepth {
			deepest = max(deepest, loopDepth(inner))
		}
		return false
	})
	return deepest + 1
}

func (c *checker) fail(format string, args ...any) {
	if c.err == nil {
		c.err = fmt.Errorf(format, args...)
	}
}

func (c *checker) variable(name string) {
	if !slices.Contains(c.variables, name) {
		c.variables = append(c.variables, name)
	}
	if c.names.OnVariable != nil {
		c.names.OnVariable(name)
	}
	if !slices.Contains(c.names.Variables, name) {
		c.fail("%q is not defined here; %s", name, pipeline.Suggest(name, c.names.Variables))
	}
}

func (c *checker) field(name string) {
	if c.names.OnField != nil {
		c.names.OnField(name, c.place)
	}
}

func call(name string, args ...ast.Node) ast.Node {
	scope := &ast.IdentifierNode{Value: "$env"}
	return &ast.CallNode{Callee: &ast.IdentifierNode{Value: name}, Arguments: append([]ast.Node{scope}, args...)}
}

func (c *checker) Visit(node *ast.Node) {
	switch n := (*node).(type) {
	case *ast.IdentifierNode:
		if !slices.Contains(c.callees, *node) {
			c.variable(n.Value)
		}
	case *ast.MemberNode:
		if name, ok := n.Property.(*ast.StringNode); ok {
			c.field(name.Value)
		}
		ast.Patch(node, call(memberFunction, n.Node, n.Property))
	case *ast.ChainNode:
		ast.Patch(node, n.Node)
	case *ast.MapNode:
		var pairs []ast.Node
		for _, pair := range n.Pairs {
			pairs = append(pairs, pair.(*ast.PairNode).Key, pair.(*ast.PairNode).Value)
		}
		ast.Patch(node, call(objectFunction, pairs...))
	case *ast.PredicateNode:
		n.Node = call(stepFunction, n.Node)
	case *ast.BuiltinNode:
		if !slices.Contains(builtins, n.Name) {
			c.unknownFunction(n.Name)
		} else if n.Name == "len" && len(n.Arguments) == 1 {
			n.Arguments[0] = call(mapFunction, n.Arguments[0])
		}
	case *ast.CallNode:
		c.visitCall(node, n)
	case *ast.BinaryNode:
		switch n.Operator {
		case "..":
			c.fail("ranges are not allowed, since they can be endless; loop over a table or a list")
		case "in":
			n.Right = call(mapFunction, n.Right)
		}
	}
}

func (c *checker) unknownFunction(name string) {
	known := slices.AppendSeq(slices.Clone(builtins), maps.Keys(functions))
	c.fail("there is no function %q; %s", name, pipeline.Suggest(name, known))
}

func (c *checker) visitCall(node *ast.Node, n *ast.CallNode) {
	callee, ok := n.Callee.(*ast.IdentifierNode)
	if !ok {
		c.fail("values have no methods; call a function, as in lower(name)")
		return
	}
	f, known := functions[callee.Value]
	switch count := len(n.Arguments); {
	case !known:
		c.unknownFunction(callee.Value)
	case f.ability != Pure && f.ability != c.names.Ability:
		c.fail("%s() works only in %s", callee.Value, abilityPlaces[f.ability])
	case count < f.least || count > f.most:
		c.fail("wrong number of arguments; write %s(%s)", callee.Value, f.usage)
	case callee.Value == "called" && c.names.OnCalled != nil:
		if tool, ok := n.Arguments[0].(*ast.StringNode); ok {
			c.names.OnCalled(tool.Value, c.place)
		}
	}
	ast.Patch(node, call(callee.Value, n.Arguments...))
}

var abilityPlaces = map[Ability]string{
	Drawing: "given, a table's fields and rows, and a tool's example; name the value under given",
	Acting:  "a tool",
	Judging: "a rule",
}
