class Solution extends GuessGame {
    public int guessNumber(int n) {
        return n - 1 + guess(2);
    }
}
