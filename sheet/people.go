package sheet

import "fmt"

// TitlesApart is the three titles, with its number after any that another Identity has too.
func TitlesApart(titles [3]string) [3]string {
	apart := titles
	for i, title := range titles {
		if title == titles[(i+1)%3] || title == titles[(i+2)%3] {
			apart[i] = fmt.Sprintf("%s (%d)", title, i+1)
		}
	}
	return apart
}

// Titles are the Identities' titles, told apart.
func (r *Roan) Titles() [3]string {
	return TitlesApart([3]string{r.Identities[0].Title, r.Identities[1].Title, r.Identities[2].Title})
}
