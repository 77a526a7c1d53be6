# A scatter plot of 100,000 labelled points, saved as PNG.
Create Table with column names: "t", 100000, "vowel f1 f2"
Formula: "vowel", ~ mid$ ("aeiou", row mod 5 + 1, 1)
Formula: "f1", ~ 300 + 100 * (row mod 5) + 60 * sin (row)
Formula: "f2", ~ 2200 - 300 * (row mod 5) + 200 * cos (row * 1.7)
Scatter plot: "f2", 2600, 600, "f1", 900, 200, "vowel", 8, "yes"
Save as 300-dpi PNG file: "scatter.png"
writeInfoLine: fileReadable ("scatter.png")
deleteFile: "scatter.png"
