package fromtext

import (
	"strconv"
	"strings"
	"unicode"

	"roan/rules"
	"roan/rules/lazy"
	"roan/rules/tidy"
	"roan/sheet"
)

const boosted = `to[ -]hit|hit|to[ -]defend|defend|damage|dmg|defen[sc]e|initiative|init|` +
	`acc|int|cha|dur|pow|spd|accuracy|intelligence|charm|durability|power|speed`

var (
	bonusWords = lazy.Regexp(`(?i)(?:^|[^\pL\d])([+-]\d{1,2}) ?(?:(?:to|on) )?(` + boosted + `)\b(?: (?:tests?|rolls?)\b)?` +
		`|\b(` + boosted + `)(?: tests?)?:? ?([+-]\d{1,2})\b`)
	usesWords      = lazy.Regexp(`(?i)\b(once|twice) (?:a|per|each) (?:deep )?sleep\b`)
	conditionWords = lazy.Regexp(`(?i)\b(?:when|while|if|against|vs|once|twice)\b`)
	weaponWords    = lazy.Regexp(`(?i)\b(melee|ranged)\b(?: weapon)?`)
)

// Promises reports whether a power's description names a bonus, though the power has none.
func Promises(power sheet.Power) bool {
	return strings.ContainsAny(power.Text, "0123456789") && power.Adds() == "" && bonusWords().MatchString(tidy.Line(power.Text))
}

// PromisedPower is a power as its description has it, for the player to check. A description that says no more is dropped.
func PromisedPower(power sheet.Power) sheet.Power {
	return promised(power, tidy.Line(power.Text))
}

// PromisedItem is PromisedPower for an item, which may also call itself a weapon.
func PromisedItem(item sheet.Item) sheet.Item {
	text := tidy.Line(item.Text)
	for _, found := range weaponWords().FindAllStringSubmatch(text, -1) {
		if strings.EqualFold(found[1], "melee") {
			item.Melee = true
		} else {
			item.Ranged = true
		}
	}
	item.Power = promised(item.Power, weaponWords().ReplaceAllString(text, ""))
	return item
}

func promised(power sheet.Power, text string) sheet.Power {
	for _, found := range bonusWords().FindAllStringSubmatch(text, -1) {
		amount, _ := strconv.Atoi(found[1] + found[4]) // the pattern has made sure
		boost(&power, strings.ToLower(found[2]+found[3]), amount)
	}
	if found := usesWords().FindStringSubmatch(text); found != nil {
		times := 1
		if strings.EqualFold(found[1], "twice") {
			times = 2
		}
		power.Uses = sheet.Uses{Left: times, Full: times}
	}
	power.Called = power.Called || conditionWords().MatchString(text)
	rest := usesWords().ReplaceAllString(bonusWords().ReplaceAllString(text, ""), "")
	if !strings.ContainsFunc(rest, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }) {
		power.Text = ""
	}
	return power
}

func boost(power *sheet.Power, what string, amount int) {
	stat, err := rules.ParseStat(what)
	switch {
	case err == nil:
		power.Tests[stat] = amount
	case strings.HasSuffix(what, "hit"):
		power.Bonuses[sheet.ToHit] = amount
	case strings.HasSuffix(what, "defend"):
		power.Bonuses[sheet.ToDefend] = amount
	case strings.HasPrefix(what, "defen"):
		power.Bonuses[sheet.Defense] = amount
	case strings.HasPrefix(what, "init"):
		power.Bonuses[sheet.Initiative] = amount
	default:
		power.Bonuses[sheet.Damage] = amount
	}
}
