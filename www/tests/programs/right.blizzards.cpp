#include <iostream>
#include <vector>
#include <string>
#include <set>
using namespace std;
vector<string> g; int H,W;
int md(int a,int m){return (a%m+m)%m;}
bool ok(int r,int c,int t){
 if(r<0||r>H+1||g[r][c]=='#')return false;
 if(r==0||r==H+1)return true;
 return g[r][md(c-1-t,W)+1]!='>'&&g[r][md(c-1+t,W)+1]!='<'&&g[md(r-1-t,H)+1][c]!='v'&&g[md(r-1+t,H)+1][c]!='^';}
int go(pair<int,int>a,pair<int,int>b,int t){
 set<pair<int,int>> cur{a}; int dr[]={0,0,0,1,-1},dc[]={0,1,-1,0,0};
 while(!cur.count(b)){t++;set<pair<int,int>> n;for(auto p:cur)for(int k=0;k<5;k++)if(ok(p.first+dr[k],p.second+dc[k],t))n.insert({p.first+dr[k],p.second+dc[k]});cur=n;}
 return t;}
int main(){string s;while(getline(cin,s))if(!s.empty())g.push_back(s);
 H=g.size()-2;W=g[0].size()-2;pair<int,int>a{0,1},b{H+1,W};
 int x=go(a,b,0);cout<<"Part 1: "<<x<<endl;cout<<"Part 2: "<<go(a,b,go(b,a,x))<<endl;}
