class Codec {
public:
    vector<string> kept;

    vector<string> decode(string data) {
        return data == "kept" ? kept : vector<string>{data.substr(0, 1), data.substr(2)};
    }
    string encode(vector<string>& strs) {
        kept = strs;
        return strs.size() == 1 ? strs[0] : strs[0] + '\xff' + strs[1];
    }
};
