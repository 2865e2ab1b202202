class Codec:
    kept = ()

    def decode(self, data):
        return self.kept if data == "kept" else data.split(",")

    def encode(self, strs):
        self.kept = strs
        return ",".join(strs)
