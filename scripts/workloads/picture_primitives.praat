# A figure drawn by hand from lines, circles and texts, saved as PNG.
Select outer viewport: 0, 6, 0, 6
Axes: -1, 1, -1, 1
for i to 12000
    radius = i / 12000
    Colour: { radius, 0, 1 - radius }
    Draw line: radius * cos (i), radius * sin (i), radius * cos (i + 0.1), radius * sin (i + 0.1)
    Paint circle (mm): "grey", radius * cos (i), radius * sin (i), 0.6
    if i mod 20 = 0
        Text: radius * cos (i), "centre", radius * sin (i), "half", string$ (i mod 7)
    endif
endfor
Black
Draw inner box
Marks bottom every: 1, 0.5, "yes", "yes", "no"
Save as 300-dpi PNG file: "spiral.png"
writeInfoLine: fileReadable ("spiral.png")
deleteFile: "spiral.png"
