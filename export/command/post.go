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

// postFlags are the arguments of "roan post".
type postFlags struct {
	kind                                           sheet.RollKind
	stat, dice, target, on, weapon                 string
	use                                            []string
	tn, mod, pick, toHit, toDefend, damage, hp     number
	roll, dis, shoots, defendOnly, private, status bool
}

// kinds are the words for the kinds of roll, each with the flags that only some take. One given to another kind would be silently ignored.
var kinds = map[string]struct {
	sheet.RollKind
	flags string
}{
	"skill":      {sheet.ForSkill, "tn dis"},
	"melee":      {sheet.ForMelee, "target to-hit to-defend damage hp shoots on weapon defend-only"},
	"ranged":     {sheet.ForRanged, "target to-hit to-defend damage hp shoots on weapon dis"},
	"initiative": {sheet.ForInitiative, ""},
	"mindgap":    {sheet.ForMindGap, "tn dis"},
}

func parsePost(args []string) (path string, r postFlags, err error) {
	flags := newFlags()
	for name, value := range map[string]*number{
		"tn": &r.tn, "mod": &r.mod, "pick": &r.pick, "to-hit": &r.toHit, "to-defend": &r.toDefend, "damage": &r.damage, "hp": &r.hp,
	} {
		flags.Var(value, name, "")
	}
	for name, value := range map[string]*string{"dice": &r.dice, "target": &r.target, "on": &r.on, "weapon": &r.weapon} {
		flags.StringVar(value, name, "", "")
	}
	for name, value := range map[string]*bool{
		"roll": &r.roll, "dis": &r.dis, "shoots": &r.shoots, "defend-only": &r.defendOnly, "private": &r.private, "status": &r.status,
	} {
		flags.BoolVar(value, name, false, "")
	}
	flags.StringArrayVar(&r.use, "use", nil, "")
	if err := parse(flags, args); err != nil {
		return "", r, err
	}
	word := strings.ToLower(flags.Arg(1))
	own, known := kinds[word]
	r.kind, r.stat = own.RollKind, flags.Arg(2)
	switch {
	case !known:
		return "", r, misuse("post takes a character file and then skill, melee, ranged, initiative or mindgap")
	case r.kind == sheet.ForSkill && flags.NArg() != 3:
		return "", r, misuse("a skill test takes one stat, as in: skill DUR")
	case r.kind != sheet.ForSkill && flags.NArg() > 2:
		return "", r, misuse("%q is one argument too many", r.stat)
	case r.roll && flags.Changed("dice"):
		return "", r, misuse("give --dice or --roll, not both")
	}
	flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains(strings.Fields(own.flags+" dice roll pick mod use private status"), flag.Name) {
			err = misuse("--%s does not apply to %s", flag.Name, word)
		}
	})
	return flags.Arg(0), r, err
}

func (l Line) post(args []string) error {
	path, r, err := parsePost(args)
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
	s, err = r.withTarget(s)
	if err != nil {
		return err
	}
	request, err := r.request(&s)
	if err != nil {
		return err
	}
	plan, err := request.Plan(&s)
	if err != nil {
		return err
	}
	throws, err := r.throws(plan, l.In)
	if err != nil {
		return err
	}
	reading := s.Read(request, throws, rules.Box{Value: r.pick.Value - 1, Filled: r.pick.Filled})
	if err := r.checkPick(len(reading.Choices)); err != nil {
		return err
	}
	if reading.Outcome == nil {
		return reading.Blocked()
	}
	for _, notice := range reading.Notices {
		l.warn("warning: " + notice)
	}
	return l.print(post.Of(reading.Outcome, post.Options{StatusLine: r.status, Private: r.private}).Markup())
}

// withTarget puts the creature of the flags into a copy of the sheet. One that the sheet remembers needs no numbers.
func (r *postFlags) withTarget(s sheet.Sheet) (sheet.Sheet, error) {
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
			{"to-defend", &block.ToDefend, r.kind == sheet.ForMelee},
			{"damage", &block.Damage, r.kind == sheet.ForMelee || r.shoots},
			{"hp", &block.HP, false},
		} {
			if need.needed && !need.box.Filled {
				return s, misuse("%s needs --%s", r.target, need.flag)
			}
			// A number that this roll never shows. With its HP unknown, the creature does not die.
			*need.box = rules.Filled(need.box.Or(rules.MaxNumber))
		}
	}
	outcome, err := s.Do(sheet.PutBlock{Block: block})
	return outcome.Sheet, err
}

func (r *postFlags) request(s *sheet.Sheet) (sheet.Request, error) {
	request := sheet.Request{
		Kind: r.kind, Terms: sheet.Terms{Modifier: r.mod.Value, DIS: r.dis, TN: r.tn.Box},
		Target: r.target, Weapon: sheet.Grip{Weapon: r.weapon}, DefendOnly: r.defendOnly, OneAreaAway: true, Seen: true,
	}
	if r.defendOnly {
		request.DefendModifier = r.mod.Value
	}
	if sheet.SameName(r.weapon, "none") || sheet.SameName(r.weapon, "bare hands") {
		request.Weapon = sheet.Grip{Bare: true}
	}
	err := s.CanAct()
	switch {
	case err != nil:
		return request, err
	case request.Kind == sheet.ForRanged && r.target == "":
		return request, misuse("a ranged attack needs --target or --to-hit, which sets the T#")
	case r.on != "" && s.Lost:
		return request, errors.New("while Lost, damage needs an Identity as well: place it in the window")
	case r.on != "":
		request.On.Slot = s.InControl()
		request.On.Stat, err = rules.ParseStat(r.on)
	case request.Kind == sheet.ForSkill:
		request.Stat, err = rules.ParseStat(r.stat)
	}
	if err != nil {
		return request, usageError{err}
	}
	return request.Calling(s, r.use...)
}

func (r *postFlags) throws(plan sheet.Plan, in io.Reader) ([]roller.Throw, error) {
	switch {
	case plan.Easy():
		return nil, nil
	case r.roll:
		return []roller.Throw{roller.Fair(rand.IntN, plan.Handfuls()...)}, nil
	case r.dice != "":
		return roller.Read(r.dice)
	}
	data, err := io.ReadAll(io.LimitReader(transform.NewReader(in, unicode.BOMOverride(unicode.UTF8.NewDecoder())), roller.MaxPaste+1))
	if err != nil {
		return nil, fmt.Errorf("standard input: %w", err)
	}
	return roller.Read(string(data))
}

func (r *postFlags) checkPick(choices int) error {
	if choices > 1 && !r.pick.Filled {
		return fmt.Errorf("there are %d rolls: choose one with --pick N, counting from the top", choices)
	}
	if err := rules.InRange(r.pick.Or(1), 1, choices); err != nil && choices > 0 {
		return misuse("--pick: %w", err)
	}
	return nil
}
