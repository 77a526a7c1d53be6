"""The same loops over four Python lists."""

files, vowels, durations, formants = [], [], [], []
for i in range(1, 25001):
    files.append(f"take{i // 40}")
    vowels.append("aeiou"[i % 5])
    durations.append(0.05 + i % 113 / 1000)
    formants.append(300 + i * 37 % 500)
total = 0
for i in range(25000):
    if vowels[i] == "a":
        total += formants[i]
print(total, f"{sum(durations) / 25000:.7f}")
