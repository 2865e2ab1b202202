class Codec {
    List<String> kept = List.of();

    public List<String> decode(String data) {
        return data.equals("kept") ? kept : List.of(data.split("\ud800"));
    }

    public String encode(List<String> strs) {
        return String.join("\ud800", kept = strs);
    }
}
