package command

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/spf13/pflag"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"roan/export/post"
	"roan/rules"
	"roan/rules/roller"
	"roan/sheet"
	"roan/sheet/library"
	"roan/sheet/session"
)

// number is a flag that knows whether it was given, and takes "+2" or "3+".
type number struct{ rules.Box }

func (n *number) Set(text string) error {
	value, err := rules.ParseNumber(text)
	n.Box = rules.Filled(value)
	return err
}

func (*number) Type() string { return "number" }

// request is the arguments of "roan post".
type request struct {
	kind, stat, dice, target, on                   string
	tn, mod, pick, toHit, toDefend, damage, hp     number
	roll, dis, shoots, defendOnly, private, status bool
}

// ownFlags are the flags that only some kinds of roll take. One given to another kind would be silently ignored.
var ownFlags = map[string]string{
	"skill":      "tn dis",
	"melee":      "target to-hit to-defend damage hp shoots on defend-only",
	"ranged":     "target to-hit to-defend damage hp shoots on dis",
	"initiative": "",
	"mindgap":    "tn dis",
}

func parseRequest(args []string) (path string, r request, err error) {
	flags := newFlags()
	for name, value := range map[string]*number{
		"tn": &r.tn, "mod": &r.mod, "pick": &r.pick, "to-hit": &r.toHit, "to-defend": &r.toDefend, "damage": &r.damage, "hp": &r.hp,
	} {
		flags.Var(value, name, "")
	}
	for name, value := range map[string]*string{"dice": &r.dice, "target": &r.target, "on": &r.on} {
		flags.StringVar(value, name, "", "")
	}
	for name, value := range map[string]*bool{
		"roll": &r.roll, "dis": &r.dis, "shoots": &r.shoots, "defend-only": &r.defendOnly, "private": &r.private, "status": &r.status,
	} {
		flags.BoolVar(value, name, false, "")
	}
	if err := parse(flags, args); err != nil {
		return "", r, err
	}
	r.kind, r.stat = strings.ToLower(flags.Arg(1)), flags.Arg(2)
	own, known := ownFlags[r.kind]
	switch {
	case !known:
		return "", r, misuse("post takes a character file and then skill, melee, ranged, initiative or mindgap")
	case r.kind == "skill" && flags.NArg() != 3:
		return "", r, misuse("a skill test takes one stat, as in: skill DUR")
	case r.kind != "skill" && flags.NArg() > 2:
		return "", r, misuse("%q is one argument too many", r.stat)
	case r.roll && flags.Changed("dice"):
		return "", r, misuse("give --dice or --roll, not both")
	}
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains(strings.Fields(own+" dice roll pick mod private status"), flag.Name) {
			err = misuse("--%s does not apply to %s", flag.Name, r.kind)
		}
	})
	return flags.Arg(0), r, err
}

func (l Line) post(args []string) error {
	path, r, err := parseRequest(args)
	if err != nil {
		return err
	}
	s, err := l.load(path)
	if err != nil {
		return err
	}
	lib, err := library.Default()
	if err != nil {
		return err
	}
	r.private = r.private || session.Private(lib, path, &s)
	if s, err = r.withTarget(s); err != nil {
		return err
	}
	roll, err := r.action(&s, roller.Throw{})
	if err != nil {
		return err
	}
	plan, err := roll.Plan(&s)
	if err != nil {
		return err
	}
	throw, err := r.throw(plan, l.In)
	if err != nil {
		return err
	}
	roll, _ = r.action(&s, throw) // it was checked above
	outcome, err := s.Do(roll)
	if err != nil {
		return err
	}
	if notice := throw.ModifierNotice(plan.Modifier); notice != "" {
		l.warn("warning: " + notice)
	}
	return l.print(post.Of(&outcome, post.Options{StatusLine: r.status, Private: r.private || throw.Secret}).Markup())
}

// withTarget puts the creature of the flags into a copy of the sheet. One that the sheet remembers needs no numbers.
func (r *request) withTarget(s sheet.Sheet) (sheet.Sheet, error) {
	if r.target == "" && !r.toHit.Filled && !r.toDefend.Filled && !r.damage.Filled && !r.hp.Filled && !r.shoots {
		return s, nil
	}
	r.target = cmp.Or(r.target, "the creature")
	creature, known := s.Encounter.Creature(r.target)
	block := sheet.Block{Name: r.target, ToHit: r.toHit.Box, ToDefend: r.toDefend.Box, HP: r.hp.Box, Damage: r.damage.Box, Ranged: r.shoots}
	if known {
		block = block.Over(creature)
	} else {
		for _, need := range []struct {
			flag   string
			box    *rules.Box
			needed bool
		}{
			{"to-hit", &block.ToHit, !r.defendOnly},
			{"to-defend", &block.ToDefend, r.kind == "melee"},
			{"damage", &block.Damage, r.kind == "melee" || r.shoots},
			{"hp", &block.HP, false},
		} {
			if need.needed && !need.box.Filled {
				return s, misuse("%s needs --%s", r.target, need.flag)
			}
			// A number that this roll never shows. With its HP unknown, the creature does not die.
			*need.box = rules.Filled(need.box.Or(rules.MaxNumber))
		}
	}
	outcome, err := s.Do(sheet.Import{Blocks: []sheet.Block{block}})
	return outcome.Sheet, err
}

func (r *request) action(s *sheet.Sheet, throw roller.Throw) (sheet.Roll, error) {
	if err := s.CanAct(); err != nil {
		return nil, err
	}
	var on sheet.Spot
	if r.on != "" {
		stat, err := rules.ParseStat(r.on)
		if err != nil {
			return nil, usageError{err}
		}
		if on = (sheet.Spot{Slot: s.InControl(), Stat: stat}); s.Lost {
			return nil, errors.New("while Lost, damage needs an Identity as well: place it in the window")
		}
	}
	terms := sheet.Terms{Modifier: r.mod.Value, DIS: r.dis, TN: r.tn.Box}
	switch r.kind {
	case "melee":
		attack := sheet.MeleeAttack{Target: r.target, HitModifier: r.mod.Value, DefendOnly: r.defendOnly, Throw: throw, On: on}
		if r.defendOnly {
			attack.DefendModifier = r.mod.Value
		}
		return attack, nil
	case "ranged":
		if r.target == "" {
			return nil, misuse("a ranged attack needs --target or --to-hit, which sets the T#")
		}
		return sheet.RangedAttack{Target: r.target, OneAreaAway: true, Seen: true, Terms: terms, Throw: throw, On: on}, nil
	case "initiative":
		return sheet.InitiativeRoll{Modifier: r.mod.Value, Throw: throw}, nil
	case "mindgap":
		return sheet.MindGapTest{Terms: terms, Throw: throw}, nil
	}
	stat, err := rules.ParseStat(r.stat)
	if err != nil {
		return nil, usageError{err}
	}
	return sheet.SkillTest{Stat: stat, Terms: terms, Throw: throw}, nil
}

func (r *request) throw(plan sheet.Plan, in io.Reader) (roller.Throw, error) {
	switch {
	case plan.Easy():
		return roller.Throw{}, nil
	case r.roll:
		return roller.Fair(rand.IntN, plan.Handfuls()...), nil
	}
	text := r.dice
	if text == "" {
		data, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())), roller.MaxPaste+1))
		if err != nil {
			return roller.Throw{}, fmt.Errorf("standard input: %w", err)
		}
		text = string(data)
	}
	throws, err := roller.Read(text)
	if err != nil {
		return roller.Throw{}, err
	}
	throws = plan.Choices(throws)
	if len(throws) > 1 && !r.pick.Filled {
		return roller.Throw{}, fmt.Errorf("there are %d rolls: choose one with --pick N, counting from the top", len(throws))
	}
	if err := rules.InRange(r.pick.Or(1), 1, len(throws)); err != nil {
		return roller.Throw{}, misuse("--pick: %w", err)
	}
	return throws[r.pick.Or(1)-1], nil
}
