"""The cup: a run of games for two to six people, with points by place."""
