package kit

import (
	"image/color"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"roan/export/typeset"
)

// Ink is a colour by its job. The palette gives it a value.
type Ink int

// The inks: surfaces first, then what is written on them.
const (
	Clear Ink = iota
	Background
	Card
	Lit // the active card
	Well
	Raised
	Chosen
	HurtFill
	Border
	Outline
	Shade // over the window, behind a dialog
	Sky
	Sand
	Granite

	Strong
	Muted
	Faint // a hint in a Well
	Accent
	OnAccent
	Hurt
	Blue
	Gold
	Aqua
	Green
	Orange
	Red
	Purple

	// The rest of the forum's colours.
	DarkBlue
	DarkGreen
	Brown
	Royalred
	Coral
	Goldenrod
	Seagreen
	Periwinkle
	Lavender
	Rose

	inks
)

type palette [inks]uint32

var dark = palette{
	Background: 0x0e0d13, Card: 0x191722, Lit: 0x1f1a29, Well: 0x0f0e14, Raised: 0x2b273a, Chosen: 0x3b3354,
	HurtFill: 0x45211d, Border: 0x363247, Outline: 0x4d4863, Shade: 0x000000, Sky: 0x0b0912, Sand: 0xd983a8, Granite: 0x7d9bd2,
	Strong: 0xeeebf5, Muted: 0xada7bf, Faint: 0x857f98, Accent: 0xee93b6, OnAccent: 0x1a0c13, Hurt: 0xffab8a, Blue: 0x9cbaee, Gold: 0xe9c97c,
	Aqua: 0x62d6df, Green: 0x82d68e, Orange: 0xf5a64e, Red: 0xff8a8a, Purple: 0xcaa4ff,
	DarkBlue: 0x7fa3ff, DarkGreen: 0x5fb974, Brown: 0xcda07c, Royalred: 0xff7c9c, Coral: 0xff9d80,
	Goldenrod: 0xdfb23f, Seagreen: 0x5fcfa5, Periwinkle: 0xb0b4ff, Lavender: 0xd9c6f5, Rose: 0xf7b3c2,
}

var light = palette{
	Background: 0xf2ebee, Card: 0xfdfafb, Lit: 0xffffff, Well: 0xf8f3f5, Raised: 0xe9e0e8, Chosen: 0xf6dce7,
	HurtFill: 0xfde4d8, Border: 0xd6c9d3, Outline: 0xb0a4b4, Shade: 0x2a2030, Sky: 0x0b0912, Sand: 0xd983a8, Granite: 0x7d9bd2,
	Strong: 0x221c2b, Muted: 0x5d5569, Faint: 0x726a7e, Accent: 0xa8245e, OnAccent: 0xffffff, Hurt: 0x9c3410, Blue: 0x2a55a4, Gold: 0x765700,
	Aqua: 0x066670, Green: 0x1d692c, Orange: 0x944600, Red: 0xb01e28, Purple: 0x6b35b5,
	DarkBlue: 0x1a2c85, DarkGreen: 0x14491e, Brown: 0x70431f, Royalred: 0x9b1238, Coral: 0xa63a22,
	Goldenrod: 0x7a5400, Seagreen: 0x13674a, Periwinkle: 0x4a4fb5, Lavender: 0x705099, Rose: 0xa03556,
}

func (p *palette) colour(ink Ink) color.Color {
	if ink == Clear {
		return color.Transparent
	}
	colour := color.NRGBA{uint8(p[ink] >> 16), uint8(p[ink] >> 8), uint8(p[ink]), 0xff}
	if ink == Shade {
		colour.A = 0xa0
	}
	return colour
}

// tinted is an ink with a little of another in it; Clear becomes a veil of the other.
func (p *palette) tinted(ink, with Ink, share uint32) color.Color {
	channel := func(shift int) uint8 {
		if ink == Clear {
			return uint8(p[with] >> shift)
		}
		return uint8((p[ink]>>shift&0xff*(100-share) + p[with]>>shift&0xff*share) / 100)
	}
	colour := color.NRGBA{channel(16), channel(8), channel(0), 0xff}
	if ink == Clear {
		colour.A = uint8(share * 0xff / 100)
	}
	return colour
}

// Theme is Roan's look: "dark", "light", or anything else to follow the system.
type Theme string

// The themes.
const (
	SystemTheme Theme = ""
	DarkTheme   Theme = "dark"
	LightTheme  Theme = "light"
)

func (t Theme) variant(system fyne.ThemeVariant) (fyne.ThemeVariant, *palette) {
	if t == LightTheme || t != DarkTheme && system == theme.VariantLight {
		return theme.VariantLight, &light
	}
	return theme.VariantDark, &dark
}

func currentPalette() *palette {
	settings := fyne.CurrentApp().Settings()
	chosen, _ := settings.Theme().(Theme)
	_, p := chosen.variant(settings.ThemeVariant())
	return p
}

var fyneInks = map[fyne.ThemeColorName]Ink{
	theme.ColorNameBackground: Background, theme.ColorNamePrimary: Accent,
	theme.ColorNameForegroundOnPrimary: OnAccent, theme.ColorNameButton: Raised, theme.ColorNameInputBackground: Well,
	theme.ColorNameInputBorder: Outline, theme.ColorNamePlaceHolder: Faint, theme.ColorNameDisabled: Muted,
	theme.ColorNameMenuBackground: Lit, theme.ColorNameOverlayBackground: Card, theme.ColorNameHeaderBackground: Card,
	theme.ColorNameSeparator: Border, theme.ColorNameFocus: Chosen, theme.ColorNameScrollBar: Outline,
	theme.ColorNameScrollBarBackground: Clear, theme.ColorNameHyperlink: Blue, theme.ColorNameError: Hurt,
}

// Color implements fyne.Theme.
func (t Theme) Color(name fyne.ThemeColorName, system fyne.ThemeVariant) color.Color {
	variant, p := t.variant(system)
	if name == theme.ColorNameSelection {
		return p.tinted(Clear, Accent, 30)
	}
	if name == theme.ColorNameForeground {
		// Fyne paints a menu's shortcuts with the low byte of 95% of this alpha, which all but hides them if it is 0xffff.
		r, g, b, _ := p.colour(Strong).RGBA()
		return color.RGBA64{uint16(r), uint16(g), uint16(b), 0xffca}
	}
	if name == theme.ColorNameShadow && variant == theme.VariantLight {
		return color.NRGBA{A: 0x14} // Fyne's own is a grey bar across the text of a short scroller
	}
	if ink, ours := fyneInks[name]; ours {
		return p.colour(ink)
	}
	return theme.DefaultTheme().Color(name, variant)
}

var faces = func() (resources [len(typeset.Faces)]fyne.Resource) {
	for _, face := range typeset.Faces {
		resources[face] = fyne.NewStaticResource(face.String(), face.TTF())
	}
	return resources
}()

// Font implements fyne.Theme.
func (Theme) Font(style fyne.TextStyle) fyne.Resource {
	switch {
	case style.Bold && style.Italic:
		return faces[typeset.Serif]
	case style.Symbol || style.Monospace:
		return theme.DefaultTheme().Font(style)
	case style.Italic:
		return faces[typeset.Italic]
	case style.Bold:
		return faces[typeset.Bold]
	}
	return faces[typeset.Sans]
}

// Icon implements fyne.Theme.
func (Theme) Icon(name fyne.ThemeIconName) fyne.Resource { return theme.DefaultTheme().Icon(name) }

var fyneSizes = map[fyne.ThemeSizeName]float32{
	theme.SizeNameText: textSize, theme.SizeNameInnerPadding: 5, theme.SizeNameInputRadius: radius, theme.SizeNameLineSpacing: 2,
	theme.SizeNameInlineIcon: 16, theme.SizeNameScrollBar: 10, theme.SizeNameScrollBarSmall: 4,
}

// Size implements fyne.Theme.
func (Theme) Size(name fyne.ThemeSizeName) float32 {
	if size, ours := fyneSizes[name]; ours {
		return size
	}
	return theme.DefaultTheme().Size(name)
}
