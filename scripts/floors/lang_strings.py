"""The same loops by hand, with no checks."""


def main():
    count, letters = dict.fromkeys("aeiouy", 0), 0
    for n in range(1, 900001):
        stem = f"spk{n % 50}_{'aeiouy'[n % 6]}.wav".removesuffix(".wav")
        count[stem[stem.find("_") + 1 :]] += 1
        letters += len(stem.replace("spk", "speaker", 1))
    print(count["a"], letters)


main()
