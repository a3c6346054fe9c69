// Pages with nothing but their footers, to print over a paper that was set in several runs.
#import "paper.typ": *

#paper(range(json("pages.json").count).map(_ => box()).join(pagebreak()))
